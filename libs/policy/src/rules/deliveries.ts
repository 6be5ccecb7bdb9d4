import { DAY, earliest, isAfter, plus, type Order, type Shipment, type Units } from '@redress/contracts';
import type { Pool } from './claimed-units';
import type { Situation } from './rule';

interface Delivery extends Units {
  at: string;
}

export const contentsOf = (order: Order, shipment: Shipment): readonly Units[] =>
  shipment.items ?? order.items;

export const deliveredAt = (shipment: Shipment): string | undefined =>
  earliest(shipment.events.filter(({ status }) => status === 'delivered').map(({ at }) => at));

function deliveriesOf(order: Order, kind: Shipment['kind']): Delivery[] {
  return order.shipments.flatMap((shipment) => {
    const at = deliveredAt(shipment);
    if (shipment.kind !== kind || at === undefined) return [];
    return contentsOf(order, shipment).map(({ sku, quantity }) => ({ sku, quantity, at }));
  });
}

/** When each unit first reached the customer. A replacement counts only where the original never did. */
export function firstDeliveries(order: Order): Delivery[] {
  const originals = deliveriesOf(order, 'original');
  const stoodIn = deliveriesOf(order, 'replacement').filter(
    ({ sku }) => !originals.some((unit) => unit.sku === sku),
  );
  return [...originals, ...stoodIn];
}

export const isWithin = (windowDays: number, since: string, now: string): boolean =>
  !isAfter(now, plus(since, windowDays * DAY));

export function deliveredWithin(windowDays: number, { order, now }: Situation): Pool {
  const deliveries = firstDeliveries(order);
  return {
    units: deliveries.filter(({ at }) => isWithin(windowDays, at, now)),
    drawnOnBy: ['DEFECTIVE', 'CHANGED_MIND'],
    whyNot(sku) {
      const tooLongAgo = deliveries.some((unit) => unit.sku === sku && !isWithin(windowDays, unit.at, now));
      if (tooLongAgo) return { code: 'outside_window', windowDays };
      return { code: order.fulfilment === 'DELIVERED' ? 'delivery_date_unknown' : 'not_delivered' };
    },
  };
}
