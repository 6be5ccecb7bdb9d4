import {
  DAY,
  compareTimes,
  countBySku,
  earliest,
  isAfter,
  isLost,
  plus,
  type Order,
  type Shipment,
  type Units,
} from '@redress/contracts';
import type { Pool } from './claimed-units';
import type { Situation } from './rule';

interface Delivery extends Units {
  at: string;
}

export const contentsOf = (order: Order, shipment: Shipment): readonly Units[] =>
  shipment.items ?? order.items;

export const deliveredAt = (shipment: Shipment): string | undefined =>
  earliest(shipment.events.filter(({ status }) => status === 'delivered').map(({ at }) => at));

/** The order reads `PENDING`, and may have left all the same. */
export const hasMoved = ({ shippedBefore, shipments }: Order): boolean =>
  shippedBefore ?? shipments.some(({ events }) => events.length > 0);

export const unitsIn = (order: Order, which: (shipment: Shipment) => boolean): Units[] =>
  order.shipments.filter(which).flatMap((shipment) => contentsOf(order, shipment));

/** The lost units by SKU. A unit that another original also claims to hold is not shown to be lost. */
export function lostOriginals(order: Order): ReadonlyMap<string, number> {
  const ordered = countBySku(order.items);
  const lost = countBySku(unitsIn(order, (each) => each.kind === 'original' && isLost(each)));
  const safe = countBySku(unitsIn(order, (each) => each.kind === 'original' && !isLost(each)));
  const unaccounted = (sku: string): number => Math.max(0, (ordered.get(sku) ?? 0) - (safe.get(sku) ?? 0));
  return new Map([...lost].map(([sku, quantity]) => [sku, Math.min(quantity, unaccounted(sku))]));
}

function deliveriesOf(order: Order, kind: Shipment['kind']): Delivery[] {
  return order.shipments.flatMap((shipment) => {
    const at = deliveredAt(shipment);
    if (shipment.kind !== kind || at === undefined) return [];
    return contentsOf(order, shipment).map(({ sku, quantity }) => ({ sku, quantity, at }));
  });
}

/** When each unit first reached the customer. Only the first replacement of a lost original counts as that. */
export function firstDeliveries(order: Order): Delivery[] {
  const missing = new Map(lostOriginals(order));
  const stoodIn = deliveriesOf(order, 'replacement')
    .sort((a, b) => compareTimes(a.at, b.at))
    .flatMap((delivery) => {
      const stillMissing = missing.get(delivery.sku) ?? 0;
      const quantity = Math.min(delivery.quantity, stillMissing);
      missing.set(delivery.sku, stillMissing - quantity);
      return quantity > 0 ? [{ ...delivery, quantity }] : [];
    });
  return [...deliveriesOf(order, 'original'), ...stoodIn];
}

export const isWithin = (windowDays: number, since: string, now: string): boolean =>
  !isAfter(now, plus(since, windowDays * DAY));

export function deliveredWithin(windowDays: number, { order, now }: Situation): Pool {
  const deliveries = firstDeliveries(order);
  return {
    units: deliveries.filter(({ at }) => isWithin(windowDays, at, now)),
    drawnOnBy: ['DEFECTIVE', 'CHANGED_MIND', 'MISSING_ITEM', 'WRONG_ITEM'],
    whyNot(sku) {
      const tooLongAgo = deliveries.some((unit) => unit.sku === sku && !isWithin(windowDays, unit.at, now));
      if (tooLongAgo) return { code: 'outside_window', windowDays };
      const hasArrived =
        order.fulfilment === 'DELIVERED' ||
        deliveriesOf(order, 'replacement').some((unit) => unit.sku === sku);
      const tracked = unitsIn(order, ({ events }) => events.length > 0);
      const mayHaveArrived = order.fulfilment === 'SHIPPED' && !tracked.some((unit) => unit.sku === sku);
      return { code: hasArrived || mayHaveArrived ? 'delivery_date_unknown' : 'not_delivered' };
    },
  };
}

/** A refund on top of a replacement that is still under way would make good the same items twice. */
export function isBeingReplaced(order: Order, items: readonly Units[]): boolean {
  const underWay = unitsIn(
    order,
    (each) => each.kind === 'replacement' && !isLost(each) && deliveredAt(each) === undefined,
  );
  return underWay.some(({ sku }) => items.some((item) => item.sku === sku));
}
