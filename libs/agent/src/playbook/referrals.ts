// What goes to a person without a claim being put to Policy.
import { alarmIn, type Alarm, type HandoffCause, type Topic } from '@redress/contracts';
import type { Setting } from './draft';
import { hasTwins } from './findings';
import { isOfKnownSubject, likeliestIn } from './guessing/guesses';
import { MAX_READ, issuesOf } from './parsing';
import { isRequest } from './reading/clauses';
import type { Issue } from './reading/issues';
import { isOtherLanguage } from './reading/language';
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
export function referralAtOnce(setting: Setting): Referral | undefined {
  const { session, messages } = setting;
  const alarm = alarmAmong(setting);
  if (alarm) return { cause: 'needs_review', topic: alarm };
  if (messages.some(({ text = '' }) => text.length > MAX_READ)) return { cause: 'needs_review' };
  if (issuesOf(messages).some(asksForPerson)) return { cause: 'customer_asked' };
  const { picked = {} } = messages.at(-1) ?? {};
  const { topic, wants = 'refund' } = picked;
  if (wants !== 'refund' && needsStaff(TOPIC_OF_WISH[wants], session) && picked.reason !== 'CHANGE_ORDER')
    return forTopic(TOPIC_OF_WISH[wants]);
  if (topic === 'person') return { cause: 'needs_review' };
  const subject = topic ?? subjectOf(picked);
  return isForStaff(subject) && (topic ?? needsStaff(subject, session)) ? forTopic(subject) : undefined;
}

function alarmAmong({ session: { evidence }, messages }: Setting): Alarm | undefined {
  const texts = messages.flatMap(({ text, picked }) => (picked ? [] : (text ?? [])));
  const names = evidence.orders.flatMap(({ items }) => items.map(({ name }) => name));
  const alarm = alarmIn(texts.join('\n'), names);
  // A structured complaint says all that is needed, whatever language its text is in.
  if (alarm ?? messages.some(({ complaint }) => complaint?.reason)) return alarm;
  const isUnreadable = texts.some((text) => isOtherLanguage(text.slice(0, LANGUAGE_SAMPLE), evidence));
  return isUnreadable ? 'language' : undefined;
}

/** A bare "human" or "call me" asks for one too. "Call me Sam" does not. */
const asksForPerson = ({ subjects, clauses }: Issue): boolean =>
  subjects.includes('person') ||
  clauses.some((clause) => {
    const { text, tags, mentions, hasUnknownWord, inquires } = clause;
    const isBare = !hasUnknownWord && !inquires && !tags.includes('denial') && !tags.includes('hedge');
    if (tags.includes('call')) return isBare || /please \w+ me\W*$/i.test(text);
    // A wish for a person that is denied stands only if it is the way there that is lacking.
    if (tags.includes('person')) return /\b(can ?not|can['’]?t|know)\b/i.test(text);
    if (INTRODUCING.test(text)) return false;
    if (tags.includes('role') && ((isBare && mentions.length === 0) || REACHING.test(text))) return true;
    const isAsked = isRequest(clause) || tags.includes('help');
    return isAsked && likeliestIn(text, tags.includes('role') ? 0 : SURE) === 'person';
  });

export const forTopic = (topic: Topic): Referral => ({
  cause: topic === 'replacement' ? 'wants_replacement' : 'needs_review',
  topic,
});

/** A request that Redress has no remedy for, where the words leave no doubt of it. */
export function referralFor({ session, messages }: Setting): Referral | undefined {
  const { evidence, turn } = session;
  const { issues = [], complaint, isExcerpt } = messages.at(-1) ?? {};
  if (isExcerpt === true || complaint?.reason) return undefined;
  const [topic] = issues.flatMap((issue, at) => {
    const subject = issue.subjects.find((each) => !isWishOnOffer(each, session));
    if (!isForStaff(subject) || isHandled(subject, session)) return [];
    if (subject === 'billing' && hasTwins(evidence.charges)) return [];
    // Beside a wish for a refund, only the customer can say which they want.
    if (issue.tags.includes('refund') && !(turn.openOffer && issue.isPlain)) return [];
    if (asWish(subject) && (turn.openOffer ?? turn.withManager)) return subject;
    // In "cancel it, the address is wrong" the address is only the reason.
    if (issues.length > 1 && !issue.clauses.some(isRequest)) return [];
    return isOfKnownSubject(issue) || (at > 0 && issue.tags.includes('also')) ? subject : [];
  });
  return topic && forTopic(topic);
}
