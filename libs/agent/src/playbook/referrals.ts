// What goes to a person without a claim being put to Policy.
import {
  TOPIC_OF_REASON,
  alarmIn,
  isAnsweredTopic,
  type Alarm,
  type HandoffCause,
  type Meaning,
  type Topic,
} from '@redress/contracts';
import type { Inquiry } from '../inquiries/inquiry';
import type { Setting } from './draft';
import { hasTwins } from './findings';
import { bestGuess } from './guessing/best-guess';
import { agreesWithGuess, guessesIn, likeliestIn } from './guessing/guesses';
import { MAX_READ, type Heard } from './hearing';
import { hasTag, isFurtherRequest, isRequest, type Issue } from './reading/issues';
import { isOtherLanguage } from './reading/language';
import { asWish, isForStaff, isHandled, meaningOf } from './subjects';

export interface Referral {
  cause: HandoffCause;
  topic?: Topic;
}

/** The score from which a guess names a ticket's topic. */
const PLAUSIBLE = 0.35;
/** The score from which the classifier alone hears a wish for a person. */
const SURE = 0.7;

const LANGUAGE_SAMPLE = 500;
const INTRODUCING = /^\W*(?:i am|i['’]?m|this is) (?:the|a|an|your) \w+\W*$/i;
const REACHING = /(?<!\b(?:was|were|been|after) )\b(?:talk|speak|chat|contact)(?:ing)?\b/i;

/** What must not depend on a model: an alarm, a wish for a person, and a choice that means a person. */
export function referralAtOnce(inquiry: Inquiry, matter: readonly Heard[]): Referral | undefined {
  const alarm = alarmAmong(inquiry, matter);
  if (alarm) return { cause: 'needs_review', topic: alarm };
  if (matter.some(({ text = '' }) => text.length > MAX_READ)) return { cause: 'needs_review' };
  const issues = matter.flatMap((heard) => heard.issues);
  if (issues.some(asksForPerson)) return { cause: 'customer_asked' };
  const { topic, wants = 'refund' } = matter.at(-1)?.picked ?? {};
  if (wants !== 'refund') return forTopic(wants === 'reshipment' ? 'replacement' : wants);
  if (topic === 'person') return { cause: 'needs_review' };
  return topic && isForStaff(topic) ? forTopic(topic) : undefined;
}

function alarmAmong({ evidence }: Inquiry, matter: readonly Heard[]): Alarm | undefined {
  const texts = matter.flatMap(({ text, picked }) => (picked ? [] : (text ?? [])));
  const names = evidence.orders.flatMap(({ items }) => items.map(({ name }) => name));
  const alarm = alarmIn(texts.join('\n'), names);
  // A structured complaint says all that is needed, whatever language its text is in.
  if (alarm ?? matter.some(({ complaint }) => complaint?.reason)) return alarm;
  return texts.some((text) => isOtherLanguage(text.slice(0, LANGUAGE_SAMPLE), evidence))
    ? 'language'
    : undefined;
}

/** A bare "human", or "call me" with nothing strange beside it, asks for one too. "Call me Sam" does not. */
function asksForPerson({ subjects, clauses }: Issue): boolean {
  return (
    subjects.includes('person') ||
    clauses.some((clause) => {
      const { text, tags, mentions, hasUnknownWord, inquires } = clause;
      const isBare = !hasUnknownWord && !inquires && !tags.includes('hedge');
      if (tags.includes('call')) return isBare || /please \w+ me\W*$/i.test(text);
      // A wish for a person that is denied stands only if it is the way there that is lacking.
      if (tags.includes('person')) return /\b(can ?not|can['’]?t|know)\b/i.test(text);
      if (INTRODUCING.test(text)) return false;
      if (tags.includes('role') && ((isBare && mentions.length === 0) || REACHING.test(text))) return true;
      const guess = likeliestIn(text);
      const isSure = guess?.subject === 'person' && (tags.includes('role') || guess.score >= SURE);
      return isSure && (isRequest(clause) || tags.includes('help'));
    })
  );
}

const forTopic = (topic: Topic): Referral => ({
  cause: topic === 'replacement' ? 'wants_replacement' : 'needs_review',
  topic,
});

/** A request that Redress has no remedy for, where the words leave no doubt of it. */
export function referralFor({ evidence, turn }: Inquiry, matter: readonly Heard[]): Referral | undefined {
  const { issues = [], complaint, isExcerpt } = matter.at(-1) ?? {};
  if (isExcerpt === true || complaint?.reason) return undefined;
  const request = issues.find((issue) => {
    const { subjects, isPlain } = issue;
    const [subject] = subjects;
    if (!isForStaff(subject) || (subject === 'billing' && hasTwins(evidence.charges))) return false;
    // Beside a wish for a refund, only the customer can say which they want.
    if (hasTag(issue, 'refund') && !turn.openOffer) return false;
    if (isPlain || isFurtherRequest(issue) || (turn.openOffer && asWish(subject) && !hasTag(issue, 'refund')))
      return true;
    const isAsked = issue.clauses.some((each) => each.subjects.some(isForStaff) && isRequest(each));
    return agreesWithGuess(issue) && (isAsked || !issues.some((each) => each.subjects.some(isHandled)));
  });
  const [subject] = request?.subjects ?? [];
  return isForStaff(subject) ? forTopic(subject) : undefined;
}

/** The playbook's best guess, for the ticket. */
export function readingOf(setting: Setting): Meaning | undefined {
  const { draft, matter } = setting;
  const [guess] = guessesIn(matter);
  const subject = draft.subject === 'person' ? undefined : draft.subject;
  if (subject) return bestGuess(subject, setting);
  if (!guess || guess.score < PLAUSIBLE || guess.subject === 'person') return undefined;
  if (guess.subject === 'thanks') return { topic: 'thanks' };
  return isHandled(guess.subject) ? bestGuess(guess.subject, setting) : meaningOf(guess.subject);
}

export function topicOf({ reason, topic, wants }: Meaning = {}): Topic {
  if (reason) return TOPIC_OF_REASON[reason];
  if (wants && wants !== 'refund') return wants === 'reshipment' ? 'replacement' : wants;
  return topic && (isAnsweredTopic(topic) || isForStaff(topic)) ? topic : 'other';
}
