// Whether an answer deals with what the customer said.
import type { Meaning, Order } from '@redress/contracts';
import { mayOverlap, type Passage } from './reading/passages';
import type { Subject } from './reading/phrases';
import { NOT_COME, explains } from './reading/relations';
import { subjectOf } from './subjects';

/** Related subjects count, since a model may read them otherwise. A report answers "it has not come", and not "cancel it". */
export function answersSubject(answer: Meaning, raised: Subject): boolean {
  const subject = subjectOf(answer);
  if (!subject || explains(subject, raised)) return true;
  return explains(raised, subject) && (answer.reason !== undefined || NOT_COME.includes(raised));
}

/** A name may fit goods of several orders, but each number is an order of its own. */
export function isOfSameOrder({ orderId }: Meaning, { orders, clauses, mentions }: Passage): boolean {
  if (!orderId || orders.length === 0) return true;
  const holdsAll = (order: Order): boolean => mentions.every(({ items }) => mayOverlap(items, order.items));
  return (
    clauses.every((clause) => clause.orders.every(({ id }) => id === orderId)) &&
    orders.some((order) => order.id === orderId && holdsAll(order))
  );
}

export function isOfSameGoods(answer: Meaning, said: Passage): boolean {
  const [ours = [], theirs = []] = [answer.items, said.goods].map((goods) => goods?.map(({ sku }) => sku));
  return isOfSameOrder(answer, said) && mayOverlap(ours, theirs);
}

export const isDealtWithBy = (answer: Meaning, said: Passage): boolean =>
  said.subjects.every((subject) => answersSubject(answer, subject)) && isOfSameGoods(answer, said);
