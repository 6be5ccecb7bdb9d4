// How much of a refund is tax and how much is shipping, for a shop's books.
import { sum, totalOf, type Offer, type Order } from '@redress/contracts';
import { costsOf } from './line-costs';
import { scaled } from './scaling';

interface Taxed {
  /** What was paid, with the tax. */
  paid: number;
  tax: number;
}

export interface TaxContent {
  items: (Taxed & { sku: string })[];
  shipping: Taxed;
}

/** A part is absent where it is not known. */
export interface RefundParts {
  tax?: number;
  /** The shipping includes its own tax. */
  shipping?: number;
}

/** The tax in what the offer's SKUs and the shipping cost, whether it was inside the prices or on top. */
export function taxContentOf(order: Order, { items }: Pick<Offer, 'items'>): TaxContent {
  const { lots, shipping } = costsOf({ ...order, taxIncluded: false });
  const taxed = (price: number, tax: number): Taxed => ({
    paid: order.taxIncluded ? price : price + tax,
    tax,
  });
  return {
    items: lots
      .filter((lot) => items.some(({ sku }) => sku === lot.sku))
      .map(({ sku, listPrice, discount, tax }) => ({ sku, ...taxed(listPrice - discount, tax) })),
    shipping: taxed(order.shipping.fee - shipping.discount, shipping.tax),
  };
}

const taxIn = (amount: number, { paid, tax }: Taxed = { paid: 0, tax: 0 }): number =>
  Math.min(amount, scaled(tax, amount, paid));

export function refundPartsOf(
  { items, shipping, amount, deducted }: Offer,
  content?: TaxContent,
): RefundParts {
  const whole = totalOf(items) + shipping;
  // Goodwill and a duplicate charge pay for no line.
  if (!content || whole === 0) return { shipping };
  const onItems = items.map((item) =>
    taxIn(
      item.amount,
      content.items.find(({ sku }) => sku === item.sku),
    ),
  );
  const tax = sum(onItems) + taxIn(shipping, content.shipping);
  // Nobody knows which part an outside refund has paid.
  if (deducted) return { tax: tax === 0 ? 0 : undefined, shipping: shipping === 0 ? 0 : undefined };
  // The difference in an exchange or an edit is a share of what the goods cost.
  return { tax: scaled(tax, amount, whole), shipping };
}
