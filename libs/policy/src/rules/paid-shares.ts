import {
  countBySku,
  shareOut,
  sum,
  totalOf,
  type Order,
  type QuotedItem,
  type Units,
} from '@redress/contracts';
import { costOf, costsOf } from './line-costs';
import type { Situation } from './rule';

interface Shares {
  /** One line for each SKU. */
  items: QuotedItem[];
  shipping: number;
}

/** What was paid for each SKU and for shipping, after discount and with tax. The parts add up to the total. */
export function paidShares(order: Order): Shares {
  const { lots, shipping } = costsOf(order);
  return {
    items: lots.map((lot) => ({ sku: lot.sku, quantity: lot.quantity, name: lot.name, amount: costOf(lot) })),
    shipping: order.shipping.fee - shipping.discount + shipping.tax,
  };
}

/** The units and the money that no earlier quote has taken. */
export function sharesLeft({ order, taken }: Pick<Situation, 'order' | 'taken'>): Shares {
  const paid = paidShares(order);
  const items = paid.items.map((line) => {
    const gone = taken.flatMap((quote) => quote.items).filter(({ sku }) => sku === line.sku);
    return {
      ...line,
      quantity: Math.max(0, line.quantity - sum(gone.map(({ quantity }) => quantity))),
      amount: Math.max(0, line.amount - totalOf(gone)),
    };
  });
  return { items, shipping: Math.max(0, paid.shipping - sum(taken.map((quote) => quote.shipping))) };
}

/** Prices units out of what is left, so that the last unit takes the last cent however the others went. */
export function priceUnits(left: Shares, units: readonly Units[]): QuotedItem[] {
  const wanted = countBySku(units);
  return left.items.flatMap((line) => {
    const quantity = wanted.get(line.sku);
    if (quantity === undefined) return [];
    const [amount = 0] = shareOut(line.amount, [quantity, line.quantity - quantity]);
    return [{ ...line, quantity, amount }];
  });
}
