import {
  countBySku,
  shareOut,
  sum,
  totalOf,
  type Order,
  type QuotedItem,
  type Units,
} from '@redress/contracts';
import type { Situation } from './rule';

export interface Shares {
  /** One line for each SKU. */
  items: QuotedItem[];
  shipping: number;
}

/** What was paid for each SKU and for shipping, after discount and with tax. The parts add up to the total. */
export function paidShares(order: Order): Shares {
  const lines = [...countBySku(order.items)].map(([sku, quantity]) => {
    const ofSku = order.items.filter((item) => item.sku === sku);
    return {
      sku,
      quantity,
      name: ofSku[0]?.name ?? sku,
      amount: sum(ofSku.map((item) => item.unitPrice * item.quantity)),
    };
  });
  // A discount is on the goods. Only what they cannot absorb comes off the fee.
  const offGoods = Math.min(order.discount, totalOf(lines));
  const discounted = spread(-offGoods, lines);
  const fee = order.shipping.fee - (order.discount - offGoods);
  const tax = order.taxIncluded ? 0 : order.tax;
  const [taxOnGoods = 0, taxOnFee = 0] = shareOut(tax, [totalOf(discounted), fee]);
  return { items: spread(taxOnGoods, discounted), shipping: fee + taxOnFee };
}

function spread(change: number, lines: QuotedItem[]): QuotedItem[] {
  const weights = lines.map((line) => line.amount);
  const shares = shareOut(Math.abs(change), weights);
  return lines.map((line, i) => ({ ...line, amount: line.amount + Math.sign(change) * (shares[i] ?? 0) }));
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
