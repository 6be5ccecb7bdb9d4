import { dayOf, inUtc, type IndexEntry } from '@redress/contracts';
import { linesOf } from '../refunds/ledger';
import type { ChargeState } from './charge';

export const chargesOfCustomer = (customerId: string): string => `charges/customer/${customerId}`;

export const chargesOfOrder = (orderId: string): string => `charges/order/${orderId}`;

export const refundsOf = (orderId?: string): string =>
  orderId === undefined ? 'refunds' : `refunds/order/${orderId}`;

/** A list of one, which leads from a refund that was escalated, or that the gateway holds up, to its charge. */
export const escalatedAs = (refundId: string): string => `refunds/escalated/${refundId}`;

/** The charges with a refund on the UTC day that `time` falls in. */
export const refundedOnDayOf = (time: string): string => `charges/refunded/${dayOf(time)}`;

export function indexEntries(charge: ChargeState): IndexEntry[] {
  if (!charge.recorded) return [];
  const { customerId, orderId, capturedAt } = charge.recorded.capture;
  const lines = linesOf(charge);
  const chargeLists = new Set([
    chargesOfCustomer(customerId),
    ...(orderId === undefined ? [] : [chargesOfOrder(orderId)]),
    ...[...charge.entries.values()]
      .filter(({ escalated, wasObstructed }) => escalated || wasObstructed)
      .map(({ refund }) => escalatedAs(refund.id)),
    ...lines.map(({ requestedAt }) => refundedOnDayOf(requestedAt)),
  ]);
  return [
    ...[...chargeLists].map((list) => ({ list, sort: inUtc(capturedAt) })),
    ...lines.flatMap((line) =>
      [...new Set([refundsOf(), refundsOf(line.orderId)])].map((list) => ({
        list,
        sort: line.requestedAt,
        item: line.id,
      })),
    ),
  ];
}
