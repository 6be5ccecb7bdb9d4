// Shopify's quantities and totals go on counting what an edit took off. Its `current_` totals cannot stand in for
// them, since they also fall with each refund.
import { shareOut, sum } from '@redress/contracts';
import { paidFor, priceOf, statesShares, type Line } from './lines';
import { totalsOf, type Stated } from './totals';

/** The order without the units and the shipping that were removed. One with nothing left stays as it was placed. */
export function afterEdits(stated: Stated): Stated {
  const { lines, shippingTax, removedShipping = { fee: 0, tax: 0 } } = stated;
  const isEdited = removedShipping.fee > 0 || lines.some(({ removed = 0 }) => removed > 0);
  if (!isEdited || lines.every(({ quantity, removed }) => removed === quantity)) return stated;

  const before = totalsOf(stated);
  const weights = lines.map((line) => (line.kind === 'tip' ? 0 : paidFor(line)));
  const discounts = statesShares(lines, before.discount)
    ? lines.map(({ sharedDiscount = 0 }) => sharedDiscount)
    : shareOut(Math.min(before.discount, sum(weights)), weights);
  const taxes =
    shippingTax === undefined
      ? shareOut(
          stated.tax,
          lines.map(({ tax }, i) => (tax === 0 ? 0 : (weights[i] ?? 0))),
        )
      : lines.map(({ tax = 0 }) => tax);
  const lost = (amounts: readonly number[]): number =>
    sum(lines.map((line, i) => (amounts[i] ?? 0) - keptOf(amounts[i] ?? 0, line)));

  const kept = lines.map(withoutRemoved).filter(({ quantity }) => quantity > 0);
  const lostFee = Math.min(removedShipping.fee, before.fee);
  const lostShippingTax = shippingTax === undefined ? 0 : removedShipping.tax;
  const lostTax = lost(taxes) + lostShippingTax;
  const lostGoods = sum(lines.map(paidFor)) - sum(kept.map(paidFor)) - lost(discounts);
  return {
    ...stated,
    lines: kept,
    subtotal: undefined,
    discount: before.discount - lost(discounts) + priceOf(kept) - sum(kept.map(paidFor)),
    shipping: before.fee - lostFee,
    shippingTax: shippingTax && shippingTax - lostShippingTax,
    tax: stated.tax - lostTax,
    taxIncluded: before.taxIncluded === true,
    total: stated.total - lostGoods - lostFee - (before.taxIncluded ? 0 : lostTax),
  };
}

const keptOf = (amount: number, { quantity, removed = 0 }: Line): number =>
  shareOut(amount, [quantity - removed, removed])[0] ?? 0;

const withoutRemoved = (line: Line): Line => ({
  ...line,
  quantity: line.quantity - (line.removed ?? 0),
  ownDiscount: keptOf(line.ownDiscount, line),
  sharedDiscount: line.sharedDiscount && keptOf(line.sharedDiscount, line),
  tax: line.tax && keptOf(line.tax, line),
});
