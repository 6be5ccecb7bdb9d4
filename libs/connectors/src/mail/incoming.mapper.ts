import { hash } from 'node:crypto';
import { derivedId } from '@redress/contracts';
import type { IncomingMail } from './incoming';

const MAX_HTML_LENGTH = 1_000_000;
const MAX_HTML_DEPTH = 100;
const MAX_NESTED_MAILS = 2;
const MAX_REFERENCES = 50;
const MAX_SUBJECT_LENGTH = 200;
/** A smaller picture inside the text is taken for a logo or a smiley. */
const MIN_INLINE_BYTES = 30_000;
/** Anything else could not stand in the headers of a reply. */
const MESSAGE_ID = /<[!-;=?-~]{3,500}>/g;

const idsIn = (header?: string | string[]): string[] => String(header ?? '').match(MESSAGE_ID) ?? [];

/** The parser converts HTML only where it is a mail's sole part, which it is not beside a photo. */
async function textOf(html: string): Promise<string> {
  const markup = html.replace(/data:[\w/+.-]+;base64,[\w+/=\s]*/g, '');
  if (markup.length > MAX_HTML_LENGTH) throw new RangeError('The HTML is too long to read');
  const { convert } = await import('html-to-text');
  return convert(markup, {
    wordwrap: false,
    limits: { maxDepth: MAX_HTML_DEPTH },
    selectors: [
      { selector: 'img', format: 'skip' },
      { selector: 'a', options: { ignoreHref: true } },
    ],
  });
}

/** `depth` is how many attached mails lie around this one. */
export async function parseMail(source: Buffer, depth = 0): Promise<IncomingMail> {
  const { simpleParser } = await import('mailparser');
  const mail = await simpleParser(source, {
    skipHtmlToText: true,
    skipImageLinks: true,
    skipTextToHtml: true,
    skipTextLinks: true,
  });
  const { html, subject = '', attachments, headerLines } = mail;
  const text = mail.text?.trim() || (html ? await textOf(html) : '');
  const senders =
    headerLines.filter(({ key }) => key === 'from').length === 1 ? (mail.from?.value ?? []) : [];
  const [messageId] = idsIn(mail.messageId);
  const attachedTexts: string[] = [];
  for (const { contentType, content } of attachments.filter((each) =>
    /^(text|message)\//.test(each.contentType),
  )) {
    const isMail = contentType === 'message/rfc822' && depth < MAX_NESTED_MAILS;
    attachedTexts.push(isMail ? (await parseMail(content, depth + 1)).everything : content.toString());
  }
  return {
    // A mail that is sent to two of the shop's addresses comes twice, with other headers.
    id: derivedId('mail', messageId ?? hash('sha256', source), subject, text),
    from: senders.length === 1 ? senders[0]?.address : undefined,
    messageId,
    references: [...idsIn(mail.references), ...idsIn(mail.inReplyTo)].reverse().slice(0, MAX_REFERENCES),
    subject: subject.replace(/\p{C}+/gu, ' ').slice(0, MAX_SUBJECT_LENGTH),
    text,
    everything: [text, html, ...attachedTexts].join('\n'),
    headers: new Map(
      headerLines.toReversed().map(({ key, line }) => [key, line.slice(line.indexOf(':') + 1).trim()]),
    ),
    files: attachments
      .filter(
        ({ related, size, contentType }) =>
          !(related && size < MIN_INLINE_BYTES) && !contentType.endsWith('-signature'),
      )
      .map(({ filename, content }) => ({ name: filename?.slice(-200), content })),
  };
}
