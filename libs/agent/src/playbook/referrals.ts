// What goes to a person without a claim being put to Policy.
import { alarmIn, type Alarm, type HandoffCause, type Topic } from '@redress/contracts';
import type { Setting } from './draft';
import { isOfKnownSubject, likeliestIn } from './guessing/guesses';
import { MAX_READ } from './parsing';
import { has, isRequest } from './reading/clauses';
import { isOtherLanguage } from './reading/language';
import { passageOf, type Passage } from './reading/passages';
import { TOPIC_OF_WISH, isForStaff, needsStaff } from './subjects';

export interface Referral {
  cause: HandoffCause;
  topic?: Topic;
}

/** The score from which the classifier alone hears a wish for a person. */
const SURE = 0.7;
const LANGUAGE_SAMPLE = 500;
const INTRODUCING = /^\W*(?:i am|i['’]?m|this is) (?:the|a|an|your) \w+\W*$/i;
const REACHING = /(?<!\b(?:was|were|been|after) )\b(?:talk|speak|chat|contact)(?:ing)?\b/i;

/** What must not depend on a model: an alarm, a wish for a person, and a picked wish that only staff can grant. */
export function referralAtOnce(setting: Setting): Referral | undefined {
  const { session, messages } = setting;
  const alarm = alarmAmong(setting);
  if (alarm) return { cause: 'needs_review', topic: alarm };
  if (messages.some(({ text = '' }) => text.length > MAX_READ)) return { cause: 'needs_review' };
  if (messages.some(({ said }) => asksForPerson(said))) return { cause: 'customer_asked' };
  const { picked = {} } = messages[0];
  const { topic, wants = 'refund' } = picked;
  if (wants !== 'refund' && needsStaff(TOPIC_OF_WISH[wants], session) && picked.reason !== 'CHANGE_ORDER')
    return forTopic(TOPIC_OF_WISH[wants]);
  return topic === 'person' ? { cause: 'needs_review' } : undefined;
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
const asksForPerson = ({ subjects, clauses }: Passage): boolean =>
  subjects.includes('person') ||
  clauses.some((clause) => {
    const { text, mentions, hasUnknownWord, inquires } = clause;
    const isBare = !hasUnknownWord && !inquires && !has(clause, 'denial', 'hedge');
    if (has(clause, 'call')) return isBare || /please \w+ me\W*$/i.test(text);
    // A wish for a person that is denied stands only if it is the way there that is lacking.
    if (has(clause, 'person')) return /\b(can ?not|can['’]?t|know)\b/i.test(text);
    if (INTRODUCING.test(text)) return false;
    if (has(clause, 'role') && ((isBare && mentions.length === 0) || REACHING.test(text))) return true;
    const isAsked = isRequest(clause) || has(clause, 'help');
    return isAsked && likeliestIn(text, has(clause, 'role') ? 0 : SURE) === 'person';
  });

export const forTopic = (topic: Topic): Referral => ({
  cause: topic === 'replacement' ? 'wants_replacement' : 'needs_review',
  topic,
});

/** "Also, could you send an invoice?" takes the whole message to a person, unless that would hold up a double charge. */
export function furtherReferral({ session, messages }: Setting): Referral | undefined {
  const [{ said, complaint, isExcerpt }] = messages;
  if (isExcerpt === true || complaint?.reason !== undefined || said.subjects.includes('DUPLICATE_CHARGE'))
    return undefined;
  const isAdded = has(said, 'also');
  if (said.isOneThing && !isAdded) return undefined;
  const requests = said.clauses
    .filter(isRequest)
    .map((clause) => passageOf([clause], session.evidence.orders));
  const further = requests.filter((each) => isAdded || isOfKnownSubject(each));
  const topic = further.map(({ subjects }) => subjects[0]).find((each) => needsStaff(each, session));
  return isForStaff(topic) ? forTopic(topic) : undefined;
}
