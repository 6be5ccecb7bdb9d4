// The choices for a question on what is wrong.
import { isAnsweredTopic, type Meaning } from '@redress/contracts';
import { candidatesFor, type Setting } from '../playbook/draft';
import { hasArrived, hasRefund, isOneUnit, ordersOpenTo } from '../playbook/findings';
import { bestGuess, isAboutOneOrder, meaningOn } from '../playbook/guessing/best-guess';
import { guessesIn, type Guess } from '../playbook/guessing/guesses';
import { has } from '../playbook/reading/clauses';
import type { Passage } from '../playbook/reading/passages';
import type { Subject } from '../playbook/reading/phrases';
import { isHandled, isWishOnOffer, meaningOf, reasonOf, remediesOn, subjectOf } from '../playbook/subjects';
import type { AgentSession } from '../sessions/session';
import { asking, type Asking } from './choices';
import { hasQualifier, invitesYes, isOvertaken, mayCancelPart, rulesOutWhole } from './doubts';

/** How many topics a guess may add to those that the records allow. */
const MOST_GUESSED = 3;
/** Scores of a guess: worth a place though the records do not call for it, and worth asking about first. */
const WORTH_LISTING = 0.08;
const LIKELY = 0.6;

export function topicChoices(setting: Setting): Asking {
  const { session, messages, draft } = setting;
  const [{ said }] = messages;
  const leastForThanks = tellsOfTrouble(said) ? Infinity : LIKELY / 2;
  const settled = isOvertaken(setting) ? undefined : draft.subject;
  const ranked = guessesIn(messages)
    .filter(({ subject }) => subject !== 'person')
    // Once the wish is known, what is wrong is all that is left to ask.
    .filter(({ subject }) => !isWishOnOffer(subject, session) || (draft.wants ?? 'unsure') === 'unsure')
    .map(({ subject, score }) => ({
      subject,
      score: subject === 'thanks' && score < leastForThanks ? -1 : score + (subject === settled ? LIKELY : 0),
    }))
    .toSorted((a, b) => b.score - a.score);
  const guessed = ranked
    .filter(
      ({ subject, score }) =>
        !isAlwaysListed(subject, session) &&
        score >= (isAnsweredTopic(subject) ? WORTH_LISTING / 4 : WORTH_LISTING),
    )
    .slice(0, MOST_GUESSED);
  const listed = ranked.filter((guess) => guessed.includes(guess) || isAlwaysListed(guess.subject, session));
  const [first] = listed;
  const isOfCancelling = first?.subject === 'CANCEL' || has(said, 'CANCEL');
  const isQualified =
    !said.isOneThing || hasQualifier(said) || (isOfCancelling && mayCancelPart(said, session));
  const change = isOfCancelling && isQualified ? [settledByRecords('change_order', setting)] : [];
  const guess =
    first && first.subject !== 'thanks' && isHandled(first.subject, session) && first.score >= LIKELY
      ? first.subject
      : undefined;
  const best = guess ? [bestGuess(guess, setting)] : [];
  const others = listed.map(({ subject }) =>
    subject === 'thanks' ? { topic: subject } : settledByRecords(subject, setting),
  );
  const isRepeated = ({ reason, topic, wants }: Meaning): boolean =>
    best.some(
      (each) =>
        each.reason === reason &&
        each.topic === topic &&
        each.wants === wants &&
        leavesNoOther(each, session),
    );
  const choices = [
    ...(first?.subject === 'CANCEL' && rulesOutWhole(said) ? change : []),
    ...best,
    ...others.filter((each) => !isRepeated(each)),
    ...change,
  ];
  const wished = choices.map((each) => withWish(each, setting));
  if (guess) return asking(!isQualified && invitesYes(guess, setting) ? 'guess' : 'topic', wished);
  // The reasons that grant a stated wish come first.
  return asking('topic', [...wished.filter(({ reason, wants }) => reason && wants), ...wished]);
}

/** A reason's label speaks of a refund, unless its choice carries the other wish that the customer stated. */
function withWish(meaning: Meaning, { session, draft: { wants } }: Setting): Meaning {
  const granted =
    meaning.reason && remediesOn(session.evidence, meaning.reason).find((wish) => wish === wants);
  return granted && granted !== 'refund' ? { ...meaning, wants: granted } : meaning;
}

const tellsOfTrouble = (said: Passage): boolean =>
  has(said, 'help', 'except') || (said.subjects.length > 0 && !has(said, 'fine', 'thanks'));

/** What the records allow is listed whatever the customer wrote, so that a wrong guess hides nothing. */
function isAlwaysListed(subject: Guess['subject'], session: AgentSession): boolean {
  const { orders, charges } = session.evidence;
  const reason = reasonOf(subject, session);
  if (reason === 'DUPLICATE_CHARGE') return charges.length > 0;
  if (reason) return ordersOpenTo(reason, orders, session.turn.startedAt).length > 0;
  // No list of words knows every way to tell of an injury.
  if (subject === 'harm') return orders.some(hasArrived);
  if (subject === 'refund_status')
    return charges.some(hasRefund) || orders.some(({ status }) => status === 'RETURN_REQUESTED');
  return subject === 'thanks' || (subject === 'order_status' && orders.length > 0);
}

/** With one order of one unit, a choice that names them says no more than one that does not. */
const leavesNoOther = ({ reason, orderId, items }: Meaning, session: AgentSession): boolean => {
  const [order, ...others] = candidatesFor({ subject: subjectOf({ reason }), named: [] }, session);
  return (
    orderId === undefined || (others.length === 0 && order?.id === orderId && (!items || isOneUnit(order)))
  );
};

/** Where the records leave one order of several, the choice names it, since nothing more will be asked about that. */
function settledByRecords(subject: Subject, { session, draft }: Setting): Meaning {
  const [order, ...others] = candidatesFor({ subject, named: draft.named }, session);
  const isNamed = isAboutOneOrder(subject, session) && order && others.length === 0;
  if (!isNamed) return meaningOf(subject, session);
  return {
    ...meaningOn(subject, order, session),
    ...(session.evidence.orders.length > 1 && { orderId: order.id }),
  };
}
