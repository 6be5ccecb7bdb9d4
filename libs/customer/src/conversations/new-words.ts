// The parser hides everything below a sign-off, a P.S. included, and its patterns take seconds on a long
// hostile line. So it is asked only what one short line is, and a line that nothing recognises is kept.
import EmailReplyParser from 'email-reply-parser';

const parser = new EmailReplyParser();
/** The bounds on a line keep the parser's calls few and short. */
const MIN_ATTRIBUTION_LENGTH = 20;
const MAX_MARKER_LENGTH = 160;

const QUOTED = /^>(?![\d$£€:=])/;
/** A mail program gives a year, a time or an address, where a customer says "On Monday you wrote:". */
const STAMP = /\b20\d\d\b|\d:\d\d|@/;
const THREAD_TITLE = /^(?:-+ ?(?:original|forwarded) message ?-+|begin forwarded message:)$/i;
const MAIL_HEADERS =
  /^\*?(?:from|von|de|van|da) ?:.*\n\*?(?:sent|date|to|gesendet|envoyé|enviado(?: el)?|verzonden|inviato) ?:/i;

const RULE = /^[-_=+*]{2,}$/;
/** The parser also takes "Sent from your warehouse with no padding" for a signature. */
const DEVICE =
  /^(?:\S+ ){1,4}(?:i(?:phone|pad|os)|android|samsung|galaxy|(?:smart)?phone|mobile|outlook|g?mail|windows)(?: (?:for|on|\d+|i(?:phone|pad|os)|android|galaxy|(?:smart)?phone|device|windows|gesendet))*\.?(?: ?<http\S+>)?$/i;
const THANKS = /^(?:(?:many )?thanks|thank you|cheers)(?: again| so much| in advance)?[,.!]?$/i;
const FAREWELL =
  /^(?:(?:(?:best|kind|kindest|warm|thanks (?:and|&)) )?regards|best(?: wishes)?|all the best|(?:yours )?(?:sincerely|faithfully)|warmly)[,.!]?$/i;
const NAME_ON_SAME_LINE = /((?:^|[.!] )(?:(?:many )?thanks|thank you|cheers|(?:\w+ )?regards|best),) (.+)$/i;

const NAME = /^\p{Lu}(?:\p{Ll}[\p{L}'’-]*|\.)?(?: \p{Lu}(?:[\p{L}'’-]+|\.)?){0,2}$/u;
/** A capital letter does not make these a name or a job title. */
const MEANINGFUL =
  /\b(?:p\.?s|yes|ok|okay|no|nope|not|never\w*|don['’]?t|but|if|unless|only|except|just|actually|maybe|later|tomorrow|wait|hold|forget|ignore|instead|stop|please|help|urgent|keep\w*|cancel\w*|declin\w*|refund\w*|return|replace\w*|exchange|order|half|partial|both|all|credit|card|cash|voucher|paypal|visa|mastercard|amex|broken|damaged|faulty|missing|wrong)\b/i;
const FUNCTION_WORD = /\b(?:it|that|this|them|me|my|the|off|again|nah|sorry)\b/i;
const JOB_OR_FIRM =
  /\b(?:manager|director|head|lead|officer|engineer|analyst|assistant|consultant|coordinator|specialist|supervisor|attorney|solicitor|partner|president|founder|owner|ceo|department|team|services|ltd|inc|llc|llp|plc|gmbh|co)\b/i;
const TITLE_CASE = /^(?:(?:\p{Lu}\S*|of|at|and|[&|/–-])(?: |$))+$/u;
const CONTACT =
  /^(?:(?:[tmefw]|tel|phone|mobile|cell|fax|e-?mail|web)[:.]? )?(?:[^\s@]+@\S+|(?:www\.|https?:)\S+|\+\d[\d ().-]{6,}|\(?\d{3,5}\)?(?:[ .-]\d{3,4}){2})$/i;
const DISCLAIMER =
  /^(?:confidentiality notice|disclaimer:|this (?:e-?mail|message)\b.{0,60}\b(?:confidential|intended (?:only|solely)))/i;

/** What the customer wrote this time, without quoted threads and signatures. Empty if there is nothing. */
export function newWordsIn(text: string): string {
  return withoutSignature(splitAtThread(text).kept)
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** The lines of a thread that is quoted without marks, apart from its headers. */
export const unmarkedThreadIn = (text: string): string[] =>
  splitAtThread(text).thread.filter((line) => line !== '' && !QUOTED.test(line) && !/^\*?\w+ ?:/.test(line));

/** The line may say something about an order or an offer. */
export const isQualifying = (line: string): boolean => MEANINGFUL.test(line);

/** Whether a few words can be a person's name, and nothing else that matters here. */
export const isName = (words: string): boolean =>
  NAME.test(words) && !MEANINGFUL.test(words) && !FUNCTION_WORD.test(words);

function splitAtThread(text: string): { kept: string[]; thread: string[] } {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  const kept: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    const [line = '', next = ''] = lines.slice(at, at + 2);
    if (QUOTED.test(line)) continue;
    // Gmail wraps a long attribution over two lines.
    const isWrapped = STAMP.test(line) && !isAttribution(next) && isAttribution(`${line} ${next}`);
    if (
      isWrapped ||
      isAttribution(line) ||
      THREAD_TITLE.test(line) ||
      MAIL_HEADERS.test(`${line}\n${next}`)
    ) {
      if (isWrapped) at++;
      // An answer may stand below a marked quote. An unmarked quote runs to the end.
      if (!QUOTED.test(lines.slice(at + 1).find(Boolean) ?? '')) return { kept, thread: lines.slice(at + 1) };
    } else kept.push(line);
  }
  return { kept, thread: [] };
}

function withoutSignature(lines: readonly string[]): string[] {
  const kept: string[] = [];
  let place: 'body' | 'signed_off' | 'signature' | 'disclaimer' = 'body';
  for (const line of lines) {
    const [, signOff, name = ''] = NAME_ON_SAME_LINE.exec(line) ?? [];
    if (line === '') {
      if (place === 'disclaimer') place = 'signature';
      kept.push(line);
    } else if (RULE.test(line) || FAREWELL.test(line)) place = 'signed_off';
    else if (DEVICE.test(line) && parsed(line) === 'signature') continue;
    else if (place === 'signed_off' && isName(line)) place = 'signature';
    else if (place !== 'body' && isBusinessCard(line)) continue;
    else if (place !== 'body' && DISCLAIMER.test(line)) place = 'disclaimer';
    else if (place === 'disclaimer' && !/^p\.?s\b/i.test(line)) continue;
    else if (signOff && isName(name)) {
      kept.push(line.slice(0, -name.length).trim());
      place = 'signature';
    } else {
      // Thanks may be all that the customer has to say, so they stay.
      kept.push(line);
      if (THANKS.test(line)) place = 'signed_off';
      else if (place !== 'signature') place = 'body';
    }
  }
  return kept;
}

const isAttribution = (line: string): boolean =>
  line.length >= MIN_ATTRIBUTION_LENGTH && line.endsWith(':') && STAMP.test(line) && parsed(line) === 'quote';

const isBusinessCard = (line: string): boolean =>
  line.length <= MAX_MARKER_LENGTH &&
  !MEANINGFUL.test(line) &&
  (line.split(' | ').every((part) => CONTACT.test(part)) ||
    ((JOB_OR_FIRM.test(line) || line.includes(' | ')) && TITLE_CASE.test(line)));

function parsed(line: string): 'quote' | 'signature' | undefined {
  if (line.length > MAX_MARKER_LENGTH) return undefined;
  // The parser knows a marker only after a blank line.
  const fragments = parser.read(`\n${line}`).getFragments();
  if (fragments.some((fragment) => fragment.isQuoted())) return 'quote';
  return fragments.some((fragment) => fragment.isSignature()) ? 'signature' : undefined;
}
