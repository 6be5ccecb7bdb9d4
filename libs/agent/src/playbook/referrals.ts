// What goes to a person without a claim being put to Policy.
import { alarmIn, type Alarm, type HandoffCause, type Topic } from '@redress/contracts';
import type { AgentSession } from '../sessions/session';
import { hasTwins } from './findings';
import { agreesWithGuess, likeliestIn } from './guessing/guesses';
import { MAX_READ, type ParsedMessage } from './parsing';
import { hasTag, isFurtherRequest, isRequest, type Issue } from './reading/issues';
import { isOtherLanguage } from './reading/language';
import type { Subject } from './reading/phrases';
import {
  TOPIC_OF_WISH,
  asWish,
  isForStaff,
  isHandled,
  isWishOnOffer,
  needsStaff,
  subjectOf,
} from './subjects';

export interface Referral {
  cause: HandoffCause;
  topic?: Topic;
}
/** The score from which the classifier alone hears a wish for a person. */
const SURE = 0.7;

const LANGUAGE_SAMPLE = 500;
const INTRODUCING = /^\W*(?:i am|i['’]?m|this is) (?:the|a|an|your) \w+\W*$/i;
const REACHING = /(?<!\b(?:was|were|been|after) )\b(?:talk|speak|chat|contact)(?:ing)?\b/i;

/** What must not depend on a model: an alarm, a wish for a person, and a choice that means a person. */
export function referralAtOnce(
  session: AgentSession,
  messages: readonly ParsedMessage[],
): Referral | undefined {
  const alarm = alarmAmong(session, messages);
  if (alarm) return { cause: 'needs_review', topic: alarm };
  if (messages.some(({ text = '' }) => text.length > MAX_READ)) return { cause: 'needs_review' };
  const issues = messages.flatMap((parsed) => parsed.issues);
  if (issues.some(asksForPerson)) return { cause: 'customer_asked' };
  const { picked = {} } = messages.at(-1) ?? {};
  const { topic, wants = 'refund' } = picked;
  if (wants !== 'refund' && needsStaff(TOPIC_OF_WISH[wants], session) && picked.reason !== 'CHANGE_ORDER')
    return forTopic(TOPIC_OF_WISH[wants]);
  if (topic === 'person') return { cause: 'needs_review' };
  const subject = topic ?? subjectOf(picked);
  return isForStaff(subject) && (topic ?? needsStaff(subject, session)) ? forTopic(subject) : undefined;
}

function alarmAmong({ evidence }: AgentSession, messages: readonly ParsedMessage[]): Alarm | undefined {
  const texts = messages.flatMap(({ text, picked }) => (picked ? [] : (text ?? [])));
  const names = evidence.orders.flatMap(({ items }) => items.map(({ name }) => name));
  const alarm = alarmIn(texts.join('\n'), names);
  // A structured complaint says all that is needed, whatever language its text is in.
  if (alarm ?? messages.some(({ complaint }) => complaint?.reason)) return alarm;
  return texts.some((text) => isOtherLanguage(text.slice(0, LANGUAGE_SAMPLE), evidence))
    ? 'language'
    : undefined;
}

/** A bare "human" or "call me" asks for one too. "Call me Sam" does not. */
const asksForPerson = ({ subjects, clauses }: Issue): boolean =>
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
  });

export const forTopic = (topic: Topic): Referral => ({
  cause: topic === 'replacement' ? 'wants_replacement' : 'needs_review',
  topic,
});

/** A request that Redress has no remedy for, where the words leave no doubt of it. */
export function referralFor(session: AgentSession, messages: readonly ParsedMessage[]): Referral | undefined {
  const { evidence, turn } = session;
  const leading = (issue?: Issue): Subject | undefined =>
    issue?.subjects.find((each) => !isWishOnOffer(each, session));
  const { issues = [], complaint, isExcerpt } = messages.at(-1) ?? {};
  if (isExcerpt === true || complaint?.reason) return undefined;
  const request = issues.find((issue) => {
    const subject = leading(issue);
    if (!needsStaff(subject, session) || (subject === 'billing' && hasTwins(evidence.charges))) return false;
    // Beside a wish for a refund, only the customer can say which they want.
    if (hasTag(issue, 'refund') && !turn.openOffer) return false;
    if (
      issue.isPlain ||
      isFurtherRequest(issue) ||
      (turn.openOffer && asWish(subject) && !hasTag(issue, 'refund'))
    )
      return true;
    const isAsked = issue.clauses.some((each) => each.subjects.some(isForStaff) && isRequest(each));
    return (
      agreesWithGuess(issue) &&
      (isAsked || !issues.some((each) => each.subjects.some((raised) => isHandled(raised, session))))
    );
  });
  const subject = leading(request);
  return isForStaff(subject) ? forTopic(subject) : undefined;
}
