// A mail that has arrived, and what Redress makes of it.
import { MAX_TEXT_LENGTH } from '@redress/contracts';
import { withoutLinks } from './quoting';

const CUT_SHORT = '\n[Cut short. The whole mail is in the mailbox.]';
const NO_WORDS = '[A mail with no text]';
const ROBOT_ADDRESS =
  /^(?:mailer-daemon|postmaster|no[-_.]?reply|do[-_.]?not[-_.]?reply|bounces?)(?:[-+].*)?@/i;
const REPLY_PREFIX = /^\s*(?:re|aw|sv|antw)\s*:/i;

export interface IncomingMail {
  /** The id is the same for the same mail, however often it is read. */
  id: string;
  /** The address is absent unless the mail names exactly one. It proves nothing. */
  from?: string;
  messageId?: string;
  /** The Message-IDs that it answers, the nearest first. */
  references: string[];
  subject: string;
  text: string;
  /** All the text that it holds in any part, quoted or attached. */
  everything: string;
  /** The headers by their names in lower case, with their values as they were sent. */
  headers: ReadonlyMap<string, string>;
  files: { name?: string; content: Buffer }[];
}

export const isBounce = ({ headers }: IncomingMail): boolean =>
  /^multipart\/report\b[^]*delivery-status/i.test(headers.get('content-type') ?? '') ||
  headers.has('x-failed-recipients');

/** RFC 3834, and the habits of the programs that came before it. */
export function isFromRobot(mail: IncomingMail, ownAddress: string): boolean {
  const { from = '', headers } = mail;
  return (
    isBounce(mail) ||
    from.toLowerCase() === ownAddress.toLowerCase() ||
    ROBOT_ADDRESS.test(from) ||
    !/^no\b/i.test(headers.get('auto-submitted') ?? 'no') ||
    /^(?:<\s*>)?$/.test(headers.get('return-path') ?? 'absent') ||
    /^(?:bulk|junk|list|auto_reply)/i.test(headers.get('precedence') ?? '') ||
    /^multipart\/report/i.test(headers.get('content-type') ?? '') ||
    ['list-id', 'list-unsubscribe', 'x-autoreply', 'x-autorespond'].some((name) => headers.has(name))
  );
}

/** People put the order, or all that they have to say, in a first mail's subject. */
export function openingOf({ subject, text }: IncomingMail): string {
  const heading = REPLY_PREFIX.test(subject) ? '' : subject.trim();
  return [heading, withoutLinks(text).trim()].filter((part) => part !== '').join('\n\n') || NO_WORDS;
}

export const isTooLong = (text: string): boolean => text.length > MAX_TEXT_LENGTH;

export const shortened = (text: string): string =>
  isTooLong(text)
    ? text.slice(0, MAX_TEXT_LENGTH - CUT_SHORT.length).replace(/[\ud800-\udbff]$/, '') + CUT_SHORT
    : text;

export const replySubjectOf = (subject: string): string =>
  subject.trim() === '' ? 'Your message to us' : REPLY_PREFIX.test(subject) ? subject : `Re: ${subject}`;
