import { withEntry, unitsOf, type Units } from '@redress/contracts';
import type { GoodsHeld } from '../events';

/** Goods that came back and released nothing, by order and then by the quote that they came for. */
export type HeldGoods = ReadonlyMap<string, ReadonlyMap<string, readonly Units[]>>;

export function withHeld(held: HeldGoods, { orderId, quoteId, items, isAll }: GoodsHeld): HeldGoods {
  const onOrder = held.get(orderId);
  const earlier = isAll ? [] : (onOrder?.get(quoteId) ?? []);
  return withEntry(held, orderId, new Map(onOrder).set(quoteId, [...earlier, ...unitsOf(items)]));
}
