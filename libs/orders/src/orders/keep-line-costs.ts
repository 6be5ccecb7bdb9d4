// An export of the same lines and sums may share the tax and the discount out differently from the one before.
import { sameData, type OrderFacts } from '@redress/contracts';
import type { OrderState } from './order';

const sumsOf = ({ items, shipping, discount, tax, total }: OrderFacts): unknown => ({
  lines: items.map(({ sku, quantity, unitPrice }) => ({ sku, quantity, unitPrice })),
  sums: [shipping.fee, discount, tax, total],
});

const figuresIn = ({ items, shipping }: OrderFacts): number =>
  [shipping.tax, ...items.flatMap(({ discount, tax }) => [discount, tax])].filter(
    (each) => each !== undefined,
  ).length;

/**
 * The known shares stay if the export states fewer, or once a remedy was priced on them: with other shares, the order's
 * remedies would no longer add up to its total. What only calls for a manager is taken from the export.
 */
export function withLineCostsKept(order: OrderState, stated: OrderFacts): OrderFacts {
  const { facts: known, refunds, returns, actions } = order;
  if (!known || !sameData(sumsOf(known), sumsOf(stated))) return stated;
  const isPriced =
    [...refunds.values()].some(({ quoteId }) => quoteId !== undefined) || returns.size + actions.size > 0;
  if (!isPriced && figuresIn(stated) >= figuresIn(known)) return stated;
  const isAllocated = known.items.some(({ discount }) => discount !== undefined);
  return {
    ...stated,
    items: stated.items.map((item, i) => {
      const { discount, tax, kind } = known.items[i] ?? item;
      return { ...item, discount, tax, kind: item.kind === 'gift_card' ? item.kind : kind };
    }),
    shipping: { ...stated.shipping, tax: known.shipping.tax },
    discountUnallocated: isAllocated ? known.discountUnallocated : stated.discountUnallocated,
  };
}
