import type { ChosenItem, Meaning, Order } from '@redress/contracts';
import type { AgentSession } from '../../sessions/session';
import { candidatesFor, type Setting } from '../draft';
import { lossOf } from '../findings';
import { issuesOf, type ParsedMessage } from '../parsing';
import type { Subject } from '../reading/phrases';
import { namesOneList, unitsIn } from '../reading/units';
import { isByItem, meaningOf, reasonOf } from '../subjects';

export const isAboutOneOrder = (subject: Subject, session: AgentSession): boolean =>
  subject === 'order_status' || (reasonOf(subject, session) !== undefined && subject !== 'DUPLICATE_CHARGE');

export const meaningOn = (subject: Subject, order: Order, session: AgentSession): Meaning =>
  subject === 'NOT_RECEIVED' && lossOf(order) ? { reason: lossOf(order) } : meaningOf(subject, session);

/** All that the words seem to say, so that one pick can settle it. */
export function bestGuess(subject: Subject, { session, messages, draft }: Setting): Meaning {
  const named = issuesOf(messages).find(({ orders }) => orders.length > 0)?.orders ?? draft.named;
  const [order, ...others] = candidatesFor({ subject, named }, session);
  if (!isAboutOneOrder(subject, session) || !order || others.length > 0) return meaningOf(subject, session);
  const items = isByItem(subject) ? guessedItems(messages, order) : undefined;
  return { ...meaningOn(subject, order, session), orderId: order.id, ...(items && { items }) };
}

export const guessedItems = (messages: readonly ParsedMessage[], order: Order): ChosenItem[] | undefined =>
  issuesOf(messages)
    .filter(namesOneList)
    .map((issue) => unitsIn(issue, order))
    .find(({ length }) => length > 0);
