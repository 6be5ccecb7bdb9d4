import {
  DAY,
  compareTimes,
  isAfter,
  type LateDelivery,
  type LateDeliveryRule,
  type Order,
  type Shipment,
} from '@redress/contracts';
import { deliveredAt } from './deliveries';
import { sharesLeft } from './paid-shares';
import type { Grant, Objection, Situation } from './rule';

const isUntracked = ({ events }: Shipment): boolean => events.length === 0;

/** The first original shipment whose tracking shows that it came after its promised time, or has still not come. */
export function missedPromise(order: Order, now: string): LateDelivery | undefined {
  return order.shipments
    .flatMap((shipment) => {
      const { id: shipmentId, kind, carrier, promisedBy } = shipment;
      const delivered = deliveredAt(shipment);
      // With no delivery time on an order that is over, nothing shows that it was late.
      const isOver = order.fulfilment === 'DELIVERED' || order.fulfilment === 'CANCELLED';
      const arrival = delivered ?? (isOver ? undefined : now);
      if (
        kind !== 'original' ||
        isUntracked(shipment) ||
        promisedBy === undefined ||
        arrival === undefined ||
        !isAfter(arrival, promisedBy)
      )
        return [];
      return [{ orderId: order.id, shipmentId, carrier, promisedBy, deliveredAt: delivered }];
    })
    .at(0);
}

/** A paid delivery promise was missed: the fee with its tax, up to the cap. */
export function lateDelivery(rule: LateDeliveryRule, situation: Situation): Grant | Objection {
  const { order, taken, now } = situation;
  const promised = order.shipments.filter(
    ({ kind, promisedBy }) => kind === 'original' && promisedBy !== undefined,
  );
  // A fee may have bought a promise that the shop never recorded.
  if (promised.length === 0) return { code: order.shipping.fee > 0 ? 'no_promise' : 'nothing_paid' };
  const late = missedPromise(order, now);
  if (!late) {
    const isUndated = order.fulfilment === 'DELIVERED' && promised.some((shipment) => !deliveredAt(shipment));
    const mayBeLate =
      order.fulfilment !== 'CANCELLED' &&
      promised.some((shipment) => isUntracked(shipment) && isAfter(now, shipment.promisedBy ?? now));
    return { code: isUndated || mayBeLate ? 'delivery_date_unknown' : 'not_late' };
  }
  if (taken.some(({ shipping }) => shipping > 0)) return { code: 'already_refunded' };
  const cap = rule.maxRefund[order.currency];
  if (cap === undefined) return { code: 'no_limit_for_currency' };
  return { items: [], shipping: Math.min(sharesLeft(situation).shipping, cap), returnRequired: false, late };
}

/** This late delivery and the others around it, oldest first, if there are any others. */
export function recurrenceOf(
  late: LateDelivery,
  others: readonly LateDelivery[],
  withinDays: number,
): LateDelivery[] {
  const timeOf = (delivery: LateDelivery): string => delivery.deliveredAt ?? delivery.promisedBy;
  const near = others.filter(
    (other) => Math.abs(compareTimes(timeOf(other), timeOf(late))) <= withinDays * DAY,
  );
  return near.length === 0 ? [] : [late, ...near].sort((a, b) => compareTimes(timeOf(a), timeOf(b)));
}
