import { hash } from 'node:crypto';
import { derivedId } from '@redress/contracts';
import type { IncomingMail } from './incoming';

const MAX_HTML_LENGTH = 1_000_000;
const MAX_REFERENCES = 50;
const MAX_SUBJECT_LENGTH = 200;
/** A smaller picture inside the text is taken for a logo or a smiley. */
const MIN_INLINE_BYTES = 30_000;
/** Anything else could not stand in the headers of a reply. */
const MESSAGE_ID = /<[!-;=?-~]{3,500}>/g;

const idsIn = (header?: string | string[]): string[] => String(header ?? '').match(MESSAGE_ID) ?? [];

export async function parseMail(source: Buffer): Promise<IncomingMail> {
  const { simpleParser } = await import('mailparser');
  const mail = await simpleParser(source, {
    maxHtmlLengthToParse: MAX_HTML_LENGTH,
    skipImageLinks: true,
    skipTextToHtml: true,
    skipTextLinks: true,
  });
  const { text = '', html, subject = '', attachments, headerLines } = mail;
  const senders =
    headerLines.filter(({ key }) => key === 'from').length === 1 ? (mail.from?.value ?? []) : [];
  const [messageId] = idsIn(mail.messageId);
  const attachedTexts = attachments.filter(({ contentType }) => /^(text|message)\//.test(contentType));
  return {
    // A mail that is sent to two of the shop's addresses comes twice, with other headers.
    id: derivedId('mail', messageId ?? hash('sha256', source), subject, text),
    from: senders.length === 1 ? senders[0]?.address : undefined,
    messageId,
    references: [...idsIn(mail.references), ...idsIn(mail.inReplyTo)].reverse().slice(0, MAX_REFERENCES),
    subject: subject.replace(/\p{C}+/gu, ' ').slice(0, MAX_SUBJECT_LENGTH),
    text,
    everything: [text, html, ...attachedTexts.map(({ content }) => content)].join('\n'),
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
