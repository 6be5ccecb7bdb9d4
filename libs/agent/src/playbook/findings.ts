// What the records settle. Whether a rule applies is for Policy to say.
import {
  DAY,
  compareTimes,
  isAfter,
  isLost,
  lastTracked,
  type Charge,
  type Order,
  type Reason,
} from '@redress/contracts';

const isSettled = ({ status }: Order): boolean => status === 'REFUNDED' || status === 'CANCELLED';

export const hasArrived = ({ fulfilment, shipments }: Order): boolean =>
  fulfilment === 'DELIVERED' || shipments.some((shipment) => lastTracked(shipment)?.status === 'delivered');

export const isUnsent = ({ fulfilment }: Order): boolean =>
  fulfilment === 'PENDING' || fulfilment === 'PROCESSING';

export const isOneUnit = ({ items }: Order): boolean => items.length === 1 && items[0]?.quantity === 1;

export const wasReplaced = ({ shipments }: Order): boolean =>
  shipments.some(({ kind }) => kind === 'replacement');

export const isUnderWay = (order: Order): boolean =>
  isUnsent(order) ||
  order.fulfilment === 'SHIPPED' ||
  order.shipments.some((shipment) => lastTracked(shipment)?.status !== 'delivered');

/** A loss that the carrier reported, and that neither a later replacement nor a refund makes good. */
export function lossOf(order: Order): Reason | undefined {
  if (isSettled(order) || order.status === 'PARTIALLY_REFUNDED') return undefined;
  const replacement = order.shipments.findLast(({ kind }) => kind === 'replacement');
  if (replacement) return isLost(replacement) ? 'REPLACEMENT_LOST' : undefined;
  return order.shipments.some(isLost) ? 'NOT_RECEIVED' : undefined;
}

function missedPromise({ shipments }: Order, now: string): boolean {
  return shipments.some(({ promisedBy, events }) => {
    const arrival = events.find(({ status }) => status === 'delivered')?.at ?? now;
    return promisedBy !== undefined && isAfter(arrival, promisedBy);
  });
}

/** The orders that a claim for this reason could be about. */
export function ordersOpenTo(reason: Reason, orders: readonly Order[], now: string): Order[] {
  const open = orders.filter((order) => !isSettled(order));
  switch (reason) {
    case 'DEFECTIVE':
    case 'CHANGED_MIND':
    case 'MISSING_ITEM':
    case 'WRONG_ITEM':
      return open.filter(hasArrived);
    case 'CANCEL':
    case 'CHANGE_ORDER':
    case 'CHANGE_ADDRESS':
      return open.filter(isUnsent);
    case 'LATE_DELIVERY':
      return open.filter((order) => missedPromise(order, now));
    case 'DUPLICATE_CHARGE':
    case 'GOODWILL':
      return [];
    case 'NOT_RECEIVED':
    case 'REPLACEMENT_LOST':
      return open.some(lossOf) ? open.filter(lossOf) : open.filter((order) => !isUnsent(order));
  }
}

/** Two identical charges less than a day apart, neither of them paid back. */
export function hasTwins(charges: readonly Charge[]): boolean {
  const kept = charges.filter((charge) => !hasRefund(charge));
  const areTwins = (a: Charge, b: Charge): boolean =>
    a.amount === b.amount &&
    a.currency === b.currency &&
    a.descriptionDigest === b.descriptionDigest &&
    Math.abs(compareTimes(a.capturedAt, b.capturedAt)) < DAY;
  return kept.some((a) => kept.some((b) => a !== b && areTwins(a, b)));
}

export const hasRefund = ({ refunds, outsideRefunds }: Charge): boolean =>
  refunds.length + outsideRefunds.length > 0;
