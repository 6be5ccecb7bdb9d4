// Turns Shopify's lines into an order's items, each with the discount and tax that the file gives it.
import { shareOut, sum, type OrderItem } from '@redress/contracts';
import { BadRecord } from '../records';

export interface Line extends Omit<OrderItem, 'discount'> {
  /** The discount off the whole line, and this line alone. */
  ownDiscount: number;
  /** The line's share of the discounts on the whole order, where the file states it. */
  sharedDiscount?: number;
  /** So many of its units were taken off the order before they were sent. */
  removed?: number;
}

export const priceOf = (lines: readonly Pick<Line, 'unitPrice' | 'quantity'>[]): number =>
  sum(lines.map(({ unitPrice, quantity }) => unitPrice * quantity));

export const paidFor = (line: Line): number => priceOf([line]) - line.ownDiscount;

/** The lines' shares count only if they make up the order's discount. */
export const statesShares = (lines: readonly Line[], discount: number): boolean =>
  discount > 0 &&
  sum(lines.map(({ sharedDiscount = 0 }) => sharedDiscount)) === discount &&
  lines.every((line) => (line.sharedDiscount ?? 0) <= paidFor(line));

/** A line's own discount lowers its own price, so that a free gift is not refunded at the cost of the rest. */
export function itemsOf(lines: readonly Line[], hasShares: boolean): OrderItem[] {
  const items: OrderItem[] = [];
  for (const part of lines.flatMap((line) => atWholePrices(line, hasShares))) {
    const same = items.find((item) => isSameItem(item, part));
    if (same) {
      same.quantity += part.quantity;
      if (same.discount !== undefined) same.discount += part.discount ?? 0;
      if (same.tax !== undefined) same.tax += part.tax ?? 0;
    } else items.push(part);
  }
  return items;
}

const isSameItem = (a: OrderItem, b: OrderItem): boolean =>
  a.sku === b.sku &&
  a.name === b.name &&
  a.unitPrice === b.unitPrice &&
  a.kind === b.kind &&
  (a.tax === undefined) === (b.tax === undefined);

/** A price that does not divide by the quantity makes two items, one minor unit apart. */
function atWholePrices(line: Line, hasShares: boolean): OrderItem[] {
  const { sku, name, kind, quantity, sharedDiscount = 0, tax } = line;
  const paid = paidFor(line);
  if (paid < 0) throw new BadRecord(`the discount on ${name} is more than its price`);
  const dearer = paid % quantity;
  const unitPrice = (paid - dearer) / quantity;
  const parts = [
    { quantity: dearer, unitPrice: unitPrice + 1 },
    { quantity: quantity - dearer, unitPrice },
  ].filter((part) => part.quantity > 0);
  const weights = parts.map((part) => (paid > 0 ? priceOf([part]) : 1));
  const discounts = hasShares ? shareOut(sharedDiscount, weights) : [];
  const taxes = tax === undefined ? [] : shareOut(tax, weights);
  return parts.map((part, i) => ({ sku, name, ...part, discount: discounts[i], tax: taxes[i], kind }));
}

/** Whether a discount that names no lines may be for only some of them. */
export function mayBeForSomeLines(items: readonly OrderItem[], discount: number): boolean {
  const goods = items.filter(({ kind, unitPrice }) => kind === undefined && unitPrice > 0);
  const price = priceOf(goods);
  if (discount === 0 || discount >= price || new Set(goods.map(({ sku }) => sku)).size < 2) return false;
  const percent = Math.round((discount * 100) / price);
  const isWholePercentage = percent > 0 && Math.abs(price * percent - discount * 100) < 100;
  const isPriceOfUnits = goods.some((item) => discount % item.unitPrice === 0 && discount <= priceOf([item]));
  return isPriceOfUnits || !isWholePercentage;
}
