import { countBySku, isTipOrFee, type QuotedItem, type Reason, type Units } from '@redress/contracts';
import { priceUnits, sharesLeft } from './paid-shares';
import type { Objection, Situation } from './rule';

/** The units of an order that a rule applies to, such as those delivered in the last 30 days. */
export interface Pool {
  units: readonly Units[];
  /** Earlier refunds for these reasons came out of the same units. */
  drawnOnBy: readonly Reason[];
  /** Why a unit outside the pool is not covered. */
  whyNot(sku: string): Objection;
}

/** The units that a claim names and that are not yet refunded, or else all that are still covered, each priced. */
export function claimedUnits(situation: Situation, pool: Pool): QuotedItem[] | Objection {
  const { claim, order, taken } = situation;
  const ordered = countBySku(order.items.filter((line) => !isTipOrFee(line)));
  const covered = countBySku(pool.units);
  const left = sharesLeft(situation);
  const unrefunded = countBySku(left.items);
  const drawn = countBySku(
    taken.filter(({ reason }) => pool.drawnOnBy.includes(reason)).flatMap(({ items }) => items),
  );
  const available = (sku: string): number =>
    Math.min(unrefunded.get(sku) ?? 0, (covered.get(sku) ?? 0) - (drawn.get(sku) ?? 0));

  if (!claim.items) {
    const units = [...ordered.keys()]
      .map((sku) => ({ sku, quantity: available(sku) }))
      .filter(({ quantity }) => quantity > 0);
    if (units.length > 0) return priceUnits(left, units);
    const uncovered = left.items.find(({ sku, quantity }) => quantity > 0 && ordered.has(sku));
    return uncovered ? pool.whyNot(uncovered.sku) : { code: 'already_refunded' };
  }
  const named = [...countBySku(claim.items)];
  if (named.some(([sku, quantity]) => quantity > (ordered.get(sku) ?? 0)))
    return { code: 'items_not_in_order' };
  const refunded = (sku: string): number => (ordered.get(sku) ?? 0) - (unrefunded.get(sku) ?? 0);
  // A claim for more units than are left must count the refunded ones too.
  const rest = named
    .map(([sku, quantity]) => ({
      sku,
      quantity: quantity > (unrefunded.get(sku) ?? 0) ? quantity - refunded(sku) : quantity,
    }))
    .filter(({ quantity }) => quantity > 0);
  if (rest.length === 0) return { code: 'already_refunded' };
  const uncovered = rest.find(({ sku, quantity }) => quantity > available(sku));
  return uncovered ? pool.whyNot(uncovered.sku) : priceUnits(left, rest);
}

/** Tips and fees aside, nothing of the order is left once these items are made good. */
export function takesAllThatIsLeft(situation: Situation, items: readonly Units[]): boolean {
  const claimed = countBySku(items);
  const claimable = countBySku(situation.order.items.filter((line) => !isTipOrFee(line)));
  return sharesLeft(situation).items.every(
    ({ sku, quantity }) => !claimable.has(sku) || quantity === (claimed.get(sku) ?? 0),
  );
}

/** Shipping comes back with the refund that leaves the customer with none of the order's goods. */
export function shippingIfLast(situation: Situation, items: readonly Units[]): number {
  const keepsGoods = situation.taken.some(({ sends }) => sends);
  return !keepsGoods && takesAllThatIsLeft(situation, items) ? sharesLeft(situation).shipping : 0;
}
