import {
  countBySku,
  isLost,
  type Order,
  type ReplacementLostRule,
  type Shipment,
  type Units,
} from '@redress/contracts';
import { claimedUnits, shippingIfLast, type Pool } from './claimed-units';
import { contentsOf, firstDeliveries, isWithin, lostOriginals, unitsIn } from './deliveries';
import { isObjection, type Grant, type Objection, type Situation } from './rule';

/** Units in lost shipments of one kind, less those for which a replacement is delivered or under way. */
function lostUnits(order: Order, kind: Shipment['kind']): Pool {
  const lost = kind === 'original' ? lostOriginals(order) : lostReplacements(order);
  const resent = countBySku(
    unitsIn(order, (shipment) => shipment.kind === 'replacement' && !isLost(shipment)),
  );
  return {
    units: [...lost].map(([sku, quantity]) => ({ sku, quantity: quantity - (resent.get(sku) ?? 0) })),
    // A replacement stands for a faulty unit, so a refund for the fault has settled it.
    drawnOnBy: [
      'NOT_RECEIVED',
      'REPLACEMENT_LOST',
      ...(kind === 'replacement' ? (['DEFECTIVE', 'MISSING_ITEM', 'WRONG_ITEM'] as const) : []),
    ],
    whyNot: (sku) => ({ code: lost.has(sku) && resent.has(sku) ? 'replacement_sent' : 'loss_unconfirmed' }),
  };
}

/** The lost units by SKU, the most in any one parcel: two lost replacements are most likely two tries at the same units. */
function lostReplacements(order: Order): ReadonlyMap<string, number> {
  const most = new Map<string, number>();
  for (const shipment of order.shipments.filter((each) => each.kind === 'replacement' && isLost(each))) {
    for (const [sku, quantity] of countBySku(contentsOf(order, shipment)))
      most.set(sku, Math.max(quantity, most.get(sku) ?? 0));
  }
  return most;
}

function refundLost(situation: Situation, kind: Shipment['kind']): Grant | Objection {
  const items = claimedUnits(situation, lostUnits(situation.order, kind));
  return isObjection(items)
    ? items
    : { items, shipping: shippingIfLast(situation, items), returnRequired: false };
}

/** The items of a lost original, with shipping if it held them all. */
export const notReceived = (situation: Situation): Grant | Objection => refundLost(situation, 'original');

/** The rule for a replacement, which has no price of its own and does not restart the window. */
export function replacementLost(rule: ReplacementLostRule, situation: Situation): Grant | Objection {
  const { order, now } = situation;
  const grant = refundLost(situation, 'replacement');
  if (isObjection(grant)) return grant;
  const isClaimed = ({ sku }: Units): boolean => grant.items.some((item) => item.sku === sku);
  const deliveries = firstDeliveries(order).filter(isClaimed);
  // Where the original was lost too, no window has begun.
  const neverArrived = unitsIn(order, (shipment) => shipment.kind === 'original' && isLost(shipment)).some(
    isClaimed,
  );
  if (deliveries.length === 0 && !neverArrived) return { code: 'delivery_date_unknown' };
  if (deliveries.every(({ at }) => isWithin(rule.windowDays, at, now))) return grant;
  if (!rule.exceptionOutsideWindow) return { code: 'exception_not_allowed', windowDays: rule.windowDays };
  return { ...grant, exceptionFor: ['outside_window'] };
}
