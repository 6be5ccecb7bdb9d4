// Other goods in place of some of an order's, in an exchange or an edit.
import {
  MAX_AMOUNT,
  countBySku,
  shareOut,
  sum,
  totalOf,
  type Order,
  type QuotedItem,
  type Units,
  type Variant,
} from '@redress/contracts';
import { costsOf } from './line-costs';
import type { Objection } from './rule';
import { scaled } from './scaling';

export const variantOf = (sku: string, variants: readonly Variant[]): Variant | undefined =>
  variants.find((variant) => variant.sku === sku);

/**
 * Goods with the same list price cost the same, so the discount carries over. Cheaper ones cost less in proportion.
 * Dearer ones cost the difference more, with the order's rate of tax and no further discount.
 */
function costInPlaceOf(items: readonly QuotedItem[], listPrice: number, order: Order): number {
  const claimed = countBySku(items);
  const replaced = sum(
    costsOf(order).lots.map((lot) => scaled(lot.listPrice, claimed.get(lot.sku) ?? 0, lot.quantity)),
  );
  if (listPrice <= replaced) return scaled(totalOf(items), listPrice, replaced);
  const more = listPrice - replaced;
  return totalOf(items) + more + (order.taxIncluded ? 0 : scaled(more, order.tax, order.total - order.tax));
}

/** The wanted units, each at what it costs the customer. */
export function priceSwap(
  items: readonly QuotedItem[],
  wanted: readonly Units[],
  order: Order,
  variants: readonly Variant[],
): QuotedItem[] | Objection {
  const listed: QuotedItem[] = [];
  for (const [sku, quantity] of countBySku(wanted)) {
    const variant = variantOf(sku, variants);
    if (variant?.currency !== order.currency) return { code: 'variant_unknown' };
    if (!variant.available) return { code: 'out_of_stock' };
    listed.push({ sku, quantity, name: variant.name, amount: variant.price * quantity });
  }
  if (totalOf(listed) > MAX_AMOUNT / 2) return { code: 'variant_unknown' };
  const shares = shareOut(
    costInPlaceOf(items, totalOf(listed), order),
    listed.map(({ amount }) => amount),
  );
  return listed.map((line, i) => ({ ...line, amount: shares[i] ?? 0 }));
}

/** An exchange sends as many units of each product as it takes back. */
export function isLikeForLike(
  items: readonly Units[],
  wanted: readonly Units[],
  variants: readonly Variant[],
): boolean {
  const byProduct = (units: readonly Units[]): Map<string, number> =>
    countBySku(
      units.map(({ sku, quantity }) => ({ sku: variantOf(sku, variants)?.productId ?? '', quantity })),
    );
  const [back, out] = [byProduct(items), byProduct(wanted)];
  return !back.has('') && back.size === out.size && [...back].every(([id, count]) => out.get(id) === count);
}

/** Another variant of the SKU's product that is in stock. */
export function siblingOf(sku: string, variants: readonly Variant[]): Variant | undefined {
  const own = variantOf(sku, variants);
  return variants.find(
    (other) =>
      other.productId === own?.productId &&
      other.sku !== sku &&
      other.available &&
      other.currency === own.currency,
  );
}
