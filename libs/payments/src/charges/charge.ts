import {
  earliest,
  inUtc,
  totalOf,
  type Charge,
  type ChargeRecorded,
  type Listing,
  type OutsideRefund,
  type PaymentsEvent,
  type Recorded,
  type StreamKind,
} from '@redress/contracts';
import { evolveEntry, newEntry, nextLookAt, type Entry } from '../refunds/entry';

/** A charge with its refunds in one stream, so that together they can never exceed it. */
export interface ChargeState {
  id: string;
  recorded?: ChargeRecorded;
  /** The ledger, by refund id. */
  entries: ReadonlyMap<string, Entry>;
  outside: readonly OutsideRefund[];
}

export const chargesOf = (customerId: string, orderId?: string): string =>
  orderId === undefined ? `charges/customer/${customerId}` : `charges/order/${orderId}`;

export const refundsOf = (orderId?: string): string =>
  orderId === undefined ? 'refunds' : `refunds/order/${orderId}`;

export const chargeStream: StreamKind<ChargeState, PaymentsEvent> = {
  name: 'charge',
  initial: (id) => ({ id, entries: new Map(), outside: [] }),
  evolve,
  customerOf: ({ recorded }) => recorded?.capture.customerId,
  listings,
  dueAt: ({ entries }) => earliest([...entries.values()].map(nextLookAt)),
};

function evolve(charge: ChargeState, event: Recorded<PaymentsEvent>): ChargeState {
  switch (event.type) {
    case 'ChargeRecorded':
      return { ...charge, recorded: event.data };
    case 'OutsideRefundBooked':
      return { ...charge, outside: [...charge.outside, event.data] };
    case 'RefundRequested':
      return withEntry(charge, newEntry(event.data, event.time));
    default: {
      const entry = charge.entries.get('refund' in event.data ? event.data.refund.id : event.data.refundId);
      return entry ? withEntry(charge, evolveEntry(entry, event)) : charge;
    }
  }
}

function withEntry(charge: ChargeState, entry: Entry): ChargeState {
  return { ...charge, entries: new Map(charge.entries).set(entry.refund.id, entry) };
}

function listings({ recorded, entries }: ChargeState): Listing[] {
  if (!recorded) return [];
  const { customerId, orderId, capturedAt } = recorded.capture;
  const chargeLists = new Set([chargesOf(customerId), chargesOf(customerId, orderId)]);
  return [
    ...[...chargeLists].map((list) => ({ list, sort: inUtc(capturedAt) })),
    ...[...entries.values()].flatMap(({ refund, requestedAt }) =>
      [...new Set([refundsOf(), refundsOf(refund.orderId)])].map((list) => ({
        list,
        sort: requestedAt,
        item: refund.id,
      })),
    ),
  ];
}

/** Counts a refund whose outcome is not known yet: only a confirmed failure gives the money back. */
export function refundedOn({ entries, outside }: ChargeState): number {
  const ours = [...entries.values()].map(({ refund }) => refund).filter(({ status }) => status !== 'failed');
  return totalOf(ours) + totalOf(outside);
}

export function viewOf({ id, recorded, entries, outside }: ChargeState): Charge | undefined {
  if (!recorded) return undefined;
  const refunds = [...entries.values()].map(({ refund }) => refund);
  return {
    id,
    ...recorded.capture,
    descriptionDigest: recorded.descriptionDigest,
    refunds,
    outsideRefunds: [...outside],
  };
}
