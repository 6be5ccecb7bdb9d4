// What the records suggest is wrong. Whether a rule applies is for Policy to say.
import {
  DAY,
  compareTimes,
  isAfter,
  isLost,
  type Charge,
  type Claim,
  type Order,
  type Reason,
} from '@redress/contracts';

export const isSettled = ({ status }: Order): boolean => status === 'REFUNDED' || status === 'CANCELLED';

/** A loss that the carrier reported, and that no later replacement makes good. */
export function lossOf({ shipments }: Order): Reason | undefined {
  const replacement = shipments.findLast(({ kind }) => kind === 'replacement');
  if (replacement) return isLost(replacement) ? 'REPLACEMENT_LOST' : undefined;
  return shipments.some(isLost) ? 'NOT_RECEIVED' : undefined;
}

export function missedPaidPromise({ shipments, shipping, status, fulfilment }: Order, now: string): boolean {
  if (shipping.fee === 0 || status === 'PARTIALLY_REFUNDED') return false;
  return shipments.some(({ kind, promisedBy, events }) => {
    const delivered = events.find((event) => event.status === 'delivered')?.at;
    const arrival = delivered ?? (fulfilment === 'DELIVERED' ? undefined : now);
    return kind === 'original' && promisedBy && arrival && isAfter(arrival, promisedBy);
  });
}

/** Two identical charges less than a day apart, neither of them paid back. */
export function hasTwins(charges: readonly Charge[]): boolean {
  const kept = charges.filter(({ refunds, outsideRefunds }) => refunds.length + outsideRefunds.length === 0);
  return kept.some((a) =>
    kept.some(
      (b) =>
        a !== b &&
        a.amount === b.amount &&
        a.currency === b.currency &&
        a.descriptionDigest === b.descriptionDigest &&
        Math.abs(compareTimes(a.capturedAt, b.capturedAt)) < DAY,
    ),
  );
}

/** The claim for the one order that went wrong on its way, if just one did. */
export function soleMishap(
  orders: readonly Order[],
  mishapOf: (order: Order) => Reason | undefined,
): Claim | undefined {
  const claims = orders.flatMap((order) => {
    const reason = isSettled(order) ? undefined : mishapOf(order);
    return reason ? [{ reason, orderId: order.id }] : [];
  });
  return claims.length === 1 ? claims[0] : undefined;
}
