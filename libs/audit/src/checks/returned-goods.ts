import type { Quote, Units } from '@redress/contracts';
import { unitsOf } from './basis';
import type { Taken } from './taken-quotes';

/** The parcels that Orders received for returns, and the goods that Policy holds because they released nothing. */
export class ReturnedGoods {
  private readonly parcels = new Map<string, { items: readonly Units[]; isLast: boolean }>();
  /** The units by order, and then by the quote that they came for. */
  private readonly held = new Map<string, Map<string, readonly Units[]>>();

  arrived(eventId: string, items: readonly Units[], isLast: boolean): void {
    this.parcels.set(eventId, { items, isLast });
  }

  /** The parcel is absent if its event names no items, or was written after Orders' log was read. */
  parcelOf(eventId = ''): { items: readonly Units[]; isLast: boolean } | undefined {
    return this.parcels.get(eventId);
  }

  hold(orderId: string, quoteId: string, items: readonly Units[], isAll: boolean): void {
    const onOrder = this.held.get(orderId) ?? new Map<string, readonly Units[]>();
    const earlier = isAll ? [] : (onOrder.get(quoteId) ?? []);
    this.held.set(orderId, onOrder.set(quoteId, [...earlier, ...items]));
  }

  /** The quote's goods came back earlier, and no other quote has been given anything for them. */
  areBack({ orderId = '', items }: Quote, taken: Taken[]): boolean {
    const back = [...(this.held.get(orderId) ?? [])]
      .filter(([quoteId]) => !taken.some(({ id }) => id === quoteId))
      .flatMap(([, units]) => units);
    const spent = taken.flatMap((each) =>
      each.alreadyReturned && each.orderId === orderId ? each.items : [],
    );
    return items.every(({ sku, quantity }) => quantity + unitsOf(sku, spent) <= unitsOf(sku, back));
  }
}
