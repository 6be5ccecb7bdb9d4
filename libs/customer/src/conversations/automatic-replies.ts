// Swallowing a person's message is worse than answering a robot, so any sign of a person outweighs the rest.
import { alarmIn } from '@redress/contracts';

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'));

/** Only software introduces itself like this. */
const MACHINE = anyOf(
  /^(?:subject: )?\[?(?:auto(?:matic|mated)?[- ]?(?:reply|response)|out of (?:the )?office(?: (?:auto-?)?reply)?|undeliverable) ?(?:[:\]\n]|$)/,
  /(?:^|[.!,*\n] ?)this (?:(?:e-?mail|message) )?(?:is|was) (?:an? )?auto(?:(?:matic|mated|matically|-?generated)(?: generated| sent)?(?: (?:reply|response|message|e-?mail|notification|acknowledge?ment)|\.)|-?reply|-?response)/,
  /^(?:\*\* ?)?(?:delivery status notification|mail delivery (?:failed|subsystem)|undelivered mail returned|address not found ?(?:\*\*)?\n)/,
  /^(?:delivery has failed to these recipients|this is the mail system at|this message was created automatically)/,
  /^your (?:message|e-?mail)\b.{0,80}\b(?:wasn't|was not|couldn't be|could not be) delivered/,
  /^(?:automatische antwort|abwesenheitsnotiz|réponse automatique|respuesta automática) ?:/,
);

const AWAY = anyOf(
  /\b(?:i am|i'm|i will be|i'll be|we are|we're) (?:currently |now )?(?:out of (?:the )?office|ooo|away|travell?ing|on (?:\w+ )?(?:leave|holiday|vacation))\b/,
  /^(?:currently )?out of (?:the )?office\b|\bour office is (?:currently )?closed\b/,
  /\bno longer (?:works? (?:at|for)|monitored)\b/,
);
const ACKNOWLEDGES = anyOf(
  /\bwe(?: have|'ve)? received your (?:e-?mail|message|request|[ei]nquiry)\b/,
  /\byour (?:e-?mail|message|request|[ei]nquiry|ticket)\b.{0,20} has been (?:received|logged|created)\b/,
  /\bthanks?(?: you)? for (?:contacting|reaching out to) us\b/,
);
const PROMISES_REPLY =
  /\b(?:will|'ll|aim to) (?:reply|respond|get back to you|be in touch)\b|\bis reviewing\b|\bbeing reviewed\b/;

/** The wording of a notice. A sentence with none of it was written for us. */
const BOILERPLATE = anyOf(
  AWAY,
  ACKNOWLEDGES,
  PROMISES_REPLY,
  /^(?:hi|hello|dear \w+|thanks|thank you|(?:\w+ )?regards|best),?$/,
  /\bthanks?(?: you)? for (?:your (?:e-?mail|message|patience|understanding)|getting in touch)\b/,
  /\b(?:limited|no|intermittent|without) (?:access|e-?mail|internet)\b|\b(?:checking|reading|monitoring) (?:my )?e-?mails?\b/,
  /\b(?:urgent|immediate|in my absence|in the meantime)\b.{0,60}\b(?:contact|call|e-?mail|reach)\b/,
  /\bplease contact (?!me\b)|\b(?:be|am|'m) back (?:on|in)\b|\bi(?: will|'ll)? return on\b|\bupon my return\b/,
  /\b(?:do not|don't) reply\b|\b(?:ticket|reference|case) (?:number|id)\b/,
);

/** A question, an answer, or a word about a purchase. */
const PERSON = anyOf(
  /\?|\b(?:yes|yeah|ok|okay|nope|no thanks|go ahead|accept|approve|decline|hold|wait|keep|neighbou?r)\b/,
  /\b(?<!\bfor (?:urgent |new |all )?)(?:orders?|ordered|bought|parcels?|packages?|items?|refund\w*|cancel\w*|money|charged?|offer|courier|tracking|label|replace\w*)\b/,
  /\b(?:broken?|damaged|faulty|missing|wrong|arrived?|(?:send|post|ship|return|leave|deliver|collect) (?:it|them|the)|(?:the|a) return)\b/,
  /\b(?:you|your) (?:sent|said|bot|robot)\b|\b(?:real person|human|useless|ridiculous|call me|(?:speak|talk) to)\b|\bmy (?:account|data)\b/,
);
/** A notice may repeat our subject line, which can name an order or a refund. */
const SUBJECT = /^((?:subject: )?(?:auto[\w -]{0,15}|out of office|undeliverable):).*(?=\n)/;

/** Whether a message's new words are an out-of-office notice, an automatic acknowledgement or a bounce. */
export function isAutomaticReply(text: string): boolean {
  const plain = text.trim().toLowerCase().replace(/’/g, "'").replace(SUBJECT, '$1');
  if (PERSON.test(plain.replace(/https?:\S+|\S{1,64}@\S+/g, '')) || alarmIn(plain)) return false;
  if (MACHINE.test(plain)) return true;
  const isNotice = AWAY.test(plain) || (ACKNOWLEDGES.test(plain) && PROMISES_REPLY.test(plain));
  // A single line break may be a wrapped line.
  const sentences = plain.split(/[.!](?:\s+|$)|\n\n/).map((sentence) => sentence.replace(/\s+/g, ' ').trim());
  return isNotice && sentences.filter(Boolean).every(isBoilerplate);
}

/** "I'm away, but the lamp flickers" goes on to say something of its own. */
const isBoilerplate = (sentence: string): boolean =>
  sentence.split(/\b(?:but|so|because|and (?=the|my|it))\b/).every((clause) => BOILERPLATE.test(clause));
