import type { ChosenItem, Meaning, Order } from '@redress/contracts';
import { candidatesFor, type Setting } from '../draft';
import { lossOf } from '../findings';
import { issuesOf, type Heard } from '../hearing';
import { ordersIn } from '../reading/issues';
import type { Subject } from '../reading/phrases';
import { namesOneList, unitsIn } from '../reading/units';
import { asReason, isByItem, meaningOf } from '../subjects';

export const isAboutOneOrder = (subject: Subject): boolean =>
  subject === 'order_status' || (asReason(subject) !== undefined && subject !== 'DUPLICATE_CHARGE');

export const meaningOn = (subject: Subject, order: Order): Meaning =>
  subject === 'NOT_RECEIVED' && lossOf(order) ? { reason: lossOf(order) } : meaningOf(subject);

/** All that the words seem to say, so that one pick can settle it. */
export function bestGuess(subject: Subject, { inquiry, matter, draft }: Setting): Meaning {
  const named = [...issuesOf(matter).map((issue) => ordersIn(issue, inquiry.evidence.orders)), draft.named];
  const [order, ...others] = candidatesFor(
    { subject, named: named.find(({ length }) => length > 0) ?? [] },
    inquiry,
  );
  if (!isAboutOneOrder(subject) || !order || others.length > 0) return meaningOf(subject);
  const items = isByItem(subject) ? guessedItems(matter, order) : undefined;
  return { ...meaningOn(subject, order), orderId: order.id, ...(items && { items }) };
}

export const guessedItems = (matter: readonly Heard[], order: Order): ChosenItem[] | undefined =>
  issuesOf(matter)
    .filter(namesOneList)
    .map((issue) => unitsIn(issue, order).items)
    .find((items) => items);
