import type { ChosenItem, Meaning, Order } from '@redress/contracts';
import type { AgentSession } from '../../sessions/session';
import { candidatesFor, type Setting } from '../draft';
import { lossOf } from '../findings';
import { correctedAmong, passageOf, type Passage } from '../reading/passages';
import type { Subject } from '../reading/phrases';
import { namesOneList, unitsIn } from '../reading/units';
import { isByItem, meaningOf, reasonOf } from '../subjects';
import { guessesIn } from './guesses';

/** The score from which a guess names a ticket's topic. */
const PLAUSIBLE = 0.35;

export const isAboutOneOrder = (subject: Subject, session: AgentSession): boolean =>
  subject === 'order_status' || (reasonOf(subject, session) !== undefined && subject !== 'DUPLICATE_CHARGE');

export const meaningOn = (subject: Subject, order: Order, session: AgentSession): Meaning =>
  subject === 'NOT_RECEIVED' && lossOf(order) ? { reason: lossOf(order) } : meaningOf(subject, session);

/** Each message, less what it corrects, read for what it says of the subject. */
export const saidOf = ({ session, messages }: Setting, subject?: Subject): Passage[] =>
  messages.map(({ said: { clauses } }) => {
    const corrected = correctedAmong(clauses);
    return passageOf(
      clauses.filter((each) => !corrected.includes(each)),
      session.evidence.orders,
      subject,
    );
  });

/** All that the words seem to say, so that one pick can settle it. */
export function bestGuess(subject: Subject, setting: Setting): Meaning {
  const { session, draft } = setting;
  const passages = saidOf(setting, subject);
  const named = passages.find(({ orders }) => orders.length > 0)?.orders ?? draft.named;
  const [order, ...others] = candidatesFor({ subject, named }, session);
  if (!isAboutOneOrder(subject, session) || !order || others.length > 0) return meaningOf(subject, session);
  const items = isByItem(subject) ? guessedItems(passages, order) : undefined;
  return { ...meaningOn(subject, order, session), orderId: order.id, ...(items && { items }) };
}

export const guessedItems = (passages: readonly Passage[], order: Order): ChosenItem[] | undefined =>
  passages
    .map((said) => (said.text && namesOneList(said) ? unitsIn(said, order) : []))
    .find(({ length }) => length > 0);

/** The best guess at the whole topic, for a ticket. */
export function readingOf(setting: Setting): Meaning | undefined {
  const guessed = guessesIn(setting.messages).find(({ score }) => score >= PLAUSIBLE)?.subject;
  const subject = [setting.draft.subject, guessed].find((each) => each && each !== 'person');
  return subject === 'thanks' ? { topic: subject } : subject && bestGuess(subject, setting);
}
