import { dayOf, inUtc, type IndexEntry } from '@redress/contracts';
import { isByHand, isUndecided } from '../refunds/entry';
import { linesOf } from '../refunds/ledger';
import type { ChargeState } from './charge';

export const chargesOfCustomer = (customerId: string): string => `charges/customer/${customerId}`;

export const chargesOfOrder = (orderId: string): string => `charges/order/${orderId}`;

export const chargesWithReference = (reference: string): string => `charges/reference/${reference}`;

export const TO_PAY_BY_HAND = 'refunds/manual';

export const refundsOf = (orderId?: string): string =>
  orderId === undefined ? 'refunds' : `refunds/order/${orderId}`;

/** A list of one, which leads from a refund that was escalated, held up or given to staff, to its charge. */
export const escalatedAs = (refundId: string): string => `refunds/escalated/${refundId}`;

/** The charges with a refund on the UTC day that `time` falls in. */
export const refundedOnDayOf = (time: string): string => `charges/refunded/${dayOf(time)}`;

export function indexEntries(charge: ChargeState): IndexEntry[] {
  if (!charge.recorded) return [];
  const { customerId, orderId, capturedAt, reference } = charge.recorded.capture;
  const lines = linesOf(charge);
  const chargeLists = new Set([
    chargesOfCustomer(customerId),
    ...(orderId === undefined ? [] : [chargesOfOrder(orderId)]),
    ...(reference === undefined ? [] : [chargesWithReference(reference)]),
    ...[...charge.entries.values()]
      .filter(({ escalated, wasObstructed }) => escalated || wasObstructed)
      .map(({ refund }) => escalatedAs(refund.id)),
    ...lines.map(({ requestedAt }) => refundedOnDayOf(requestedAt)),
  ]);
  return [
    ...[...chargeLists].map((list) => ({ list, sort: inUtc(capturedAt) })),
    ...[...charge.entries.values()]
      .filter((entry) => isByHand(entry) && isUndecided(entry))
      .map(({ refund, requestedAt }) => ({ list: TO_PAY_BY_HAND, sort: requestedAt, item: refund.id })),
    ...lines.flatMap((line) =>
      [...new Set([refundsOf(), refundsOf(line.orderId)])].map((list) => ({
        list,
        sort: line.requestedAt,
        item: line.id,
      })),
    ),
  ];
}
