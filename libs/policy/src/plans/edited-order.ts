import {
  countBySku,
  shareOut,
  sum,
  totalOf,
  type EditedOrder,
  type Order,
  type OrderItem,
  type QuotedItem,
  type Variant,
} from '@redress/contracts';
import { costOf, costsOf, listPriceOf, type Lot } from '../rules/line-costs';
import { scaled } from '../rules/scaling';
import { variantOf } from '../rules/swaps';

/** Each line states its own discount and tax, so that an edit shifts no cost onto the lines that stay. */
export function editedOrder(
  order: Order,
  { removes, adds }: Record<'removes' | 'adds', readonly QuotedItem[]>,
  variants: readonly Variant[],
): EditedOrder {
  const { lots, shipping } = costsOf(order);
  const isTaxOnTop = !order.taxIncluded && order.tax > 0;
  const removedUnits = countBySku(removes);
  const removedDiscount = sum(
    lots.map((lot) => scaled(lot.discount, removedUnits.get(lot.sku) ?? 0, lot.quantity)),
  );
  const added = adds.map(({ sku, name, quantity, amount }) =>
    costing(
      { sku, name, quantity, unitPrice: variantOf(sku, variants)?.price ?? 0 },
      amount,
      scaled(removedDiscount, amount, totalOf(adds)),
      isTaxOnTop,
    ),
  );
  const items = [...lots.flatMap((lot) => linesLeftOf(lot, removes, isTaxOnTop)), ...added];
  const total = order.total - totalOf(removes) + totalOf(adds);
  return {
    items,
    shipping: { ...order.shipping, tax: isTaxOnTop ? shipping.tax : undefined },
    discount: shipping.discount + sum(items.map(({ discount = 0 }) => discount)),
    tax: isTaxOnTop
      ? shipping.tax + sum(items.map(({ tax = 0 }) => tax))
      : scaled(order.tax, total, order.total),
    total,
  };
}

function linesLeftOf(lot: Lot, removes: readonly QuotedItem[], isTaxOnTop: boolean): OrderItem[] {
  const removed = removes.find(({ sku }) => sku === lot.sku);
  // The rule lets units come off a lot only if they all have one price.
  const lines = removed
    ? lot.lines.slice(0, 1).map((line) => ({ ...line, quantity: lot.quantity - removed.quantity }))
    : lot.lines;
  const left = lines.filter(({ quantity }) => quantity > 0);
  const listPrices = left.map((line) => listPriceOf([line]));
  const costs = shareOut(costOf(lot) - (removed?.amount ?? 0), listPrices);
  return left.map((line, i) =>
    costing(line, costs[i] ?? 0, scaled(lot.discount, listPrices[i] ?? 0, lot.listPrice), isTaxOnTop),
  );
}

/** The line with the discount and tax that bring its list price to `cost`. */
function costing(line: OrderItem, cost: number, likelyDiscount: number, isTaxOnTop: boolean): OrderItem {
  const listPrice = listPriceOf([line]);
  if (!isTaxOnTop) return { ...line, discount: listPrice - cost, tax: undefined };
  const discount = Math.max(Math.min(likelyDiscount, listPrice), listPrice - cost);
  return { ...line, discount, tax: cost - listPrice + discount };
}
