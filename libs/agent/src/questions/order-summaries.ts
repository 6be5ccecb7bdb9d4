// An order as a question or a report names it.
import {
  bytesOf,
  countBySku,
  type ItemName,
  type Order,
  type OrderSummary,
  type Units,
} from '@redress/contracts';

const MAX_WHOLE_SUMMARIES_BYTES = 50_000;
/** One more than a reply names of an order, so that it still shows that there are others. */
const NAMES_TO_KNOW_BY = 7;

export function namedIn({ items }: Order, units: readonly Units[]): ItemName[] {
  const names = new Map(items.map(({ sku, name }) => [sku, name]));
  return [...countBySku(units)].map(([sku, quantity]) => ({ name: names.get(sku) ?? sku, sku, quantity }));
}

export const summaryOf = (order: Order): OrderSummary => ({
  id: order.id,
  status: order.status,
  items: namedIn(order, order.items),
});

/** Where many long orders are listed, each keeps only the lines to know it by, unless `needsAllLines`. */
export function summariesOf(
  orders: readonly Order[],
  needsAllLines: (orderId: string) => boolean = () => false,
): OrderSummary[] {
  const summaries = orders.map(summaryOf);
  if (bytesOf(summaries) <= MAX_WHOLE_SUMMARIES_BYTES) return summaries;
  return summaries.map((summary) => {
    if (needsAllLines(summary.id)) return summary;
    const distinct = new Map(summary.items.map((item) => [item.name, item]));
    return { ...summary, items: [...distinct.values()].slice(0, NAMES_TO_KNOW_BY) };
  });
}
