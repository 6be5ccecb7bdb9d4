// What goes to a person without a claim being put to Policy.
import {
  TOPIC_OF_REASON,
  alarmIn,
  isAnsweredTopic,
  isStaffTopic,
  type Alarm,
  type HandoffCause,
  type Meaning,
  type Topic,
} from '@redress/contracts';
import type { Inquiry } from '../inquiries/inquiry';
import { bestGuess, guessesIn, type Setting } from './choices';
import { hasTwins } from './findings';
import { agreesWithGuess, likeliestIn } from './guessing/guesses';
import type { Heard } from './hearing';
import { hasTag, type Issue } from './reading/issues';
import { isOtherLanguage } from './reading/language';
import { asWish, isForStaff, isHandled, meaningOf } from './subjects';

export interface Referral {
  cause: HandoffCause;
  topic?: Topic;
}

/** How sure the classifier must be to hand a case off by itself, and to name a ticket's topic. */
const SURE = 0.9;
const PLAUSIBLE = 0.35;

/** What must not depend on a model: an alarm, a wish for a person, and a choice that means a person. */
export function referralAtOnce(inquiry: Inquiry, matter: readonly Heard[]): Referral | undefined {
  const alarm = alarmAmong(inquiry, matter);
  if (alarm) return { cause: 'needs_review', topic: alarm };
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
  return texts.some((text) => isOtherLanguage(text, evidence)) ? 'language' : undefined;
}

function asksForPerson({ subjects, text }: Issue): boolean {
  const guess = likeliestIn(text);
  return (
    subjects.includes('person') ||
    (subjects.length === 0 && guess?.subject === 'person' && guess.score >= SURE)
  );
}

const forTopic = (topic: Topic): Referral => ({
  cause: topic === 'replacement' ? 'wants_replacement' : 'needs_review',
  topic,
});

/** A request that Redress has no remedy for, where the words leave no doubt of it. */
export function referralFor({ evidence, turn }: Inquiry, matter: readonly Heard[]): Referral | undefined {
  const { issues = [], complaint } = matter.at(-1) ?? {};
  const request = issues.find((issue) => {
    const { subjects, isPlain } = issue;
    const [subject] = subjects;
    if (!isForStaff(subject) || (subject === 'billing' && hasTwins(evidence.charges))) return false;
    if (asWish(subject) && hasTag(issue, 'refund') && !turn.openOffer) return false;
    if (isPlain || (turn.openOffer && asWish(subject) && !hasTag(issue, 'refund'))) return true;
    const isAsked = issue.clauses.some(
      (each) => each.subjects.some(isForStaff) && (each.isQuestion || each.tags.includes('asking')),
    );
    return agreesWithGuess(issue) && (isAsked || !issues.some((each) => each.subjects.some(isHandled)));
  });
  const [subject] = request?.subjects ?? [];
  return !complaint?.reason && (isStaffTopic(subject) || subject === 'return')
    ? forTopic(subject)
    : undefined;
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
