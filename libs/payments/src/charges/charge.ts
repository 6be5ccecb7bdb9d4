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
import { NO_CHECKS, evolveChecks, nextCheckAt, type Checks } from '../checks/schedule';
import { evolveEntry, newEntry, nextAttemptAt, type Entry } from '../refunds/entry';
import { linesOf } from '../refunds/ledger';
import { evolveOutsideEntry, newOutsideEntry, type OutsideEntry } from '../refunds/outside';

/** A charge with its refunds in one stream, so that together they can never exceed it. */
export interface ChargeState {
  id: string;
  recorded?: ChargeRecorded;
  /** The ledger, by refund id. */
  entries: ReadonlyMap<string, Entry>;
  /** By gateway id. */
  outside: ReadonlyMap<string, OutsideEntry>;
  disputed: boolean;
  checks: Checks;
}

export const chargesOfCustomer = (customerId: string): string => `charges/customer/${customerId}`;

export const chargesOfOrder = (orderId: string): string => `charges/order/${orderId}`;

export const refundsOf = (orderId?: string): string =>
  orderId === undefined ? 'refunds' : `refunds/order/${orderId}`;

/** A list of one, which leads from a refund that was escalated to its charge. */
export const escalatedAs = (refundId: string): string => `refunds/escalated/${refundId}`;

/** The charges with a refund on the UTC day that `time` falls in. */
export const refundedOnDayOf = (time: string): string => `charges/refunded/${inUtc(time).slice(0, 10)}`;

export const chargeStream: StreamKind<ChargeState, PaymentsEvent> = {
  name: 'charge',
  initial: (id) => ({ id, entries: new Map(), outside: new Map(), disputed: false, checks: NO_CHECKS }),
  evolve,
  customerOf: ({ recorded }) => recorded?.capture.customerId,
  listings,
  dueAt: (charge) => earliest([nextCheckAt(charge), ...[...charge.entries.values()].map(nextAttemptAt)]),
};

function evolve(charge: ChargeState, event: Recorded<PaymentsEvent>): ChargeState {
  switch (event.type) {
    case 'ChargeRecorded':
      return { ...charge, recorded: event.data };
    case 'ChargeDisputed':
      return { ...charge, disputed: true };
    case 'CheckPrompted':
    case 'ChargeChecked':
      return { ...charge, checks: evolveChecks(charge.checks, event) };
    case 'OutsideRefundBooked':
      return withOutside(charge, newOutsideEntry(event.data, event.time));
    case 'OutsideRefundSeen':
    case 'OutsideRefundReversed': {
      const entry = charge.outside.get(event.data.gatewayId);
      return entry ? withOutside(charge, evolveOutsideEntry(entry, event)) : charge;
    }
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

function withOutside(charge: ChargeState, entry: OutsideEntry): ChargeState {
  return { ...charge, outside: new Map(charge.outside).set(entry.gatewayId, entry) };
}

function listings(charge: ChargeState): Listing[] {
  if (!charge.recorded) return [];
  const { customerId, orderId, capturedAt } = charge.recorded.capture;
  const lines = linesOf(charge);
  const chargeLists = new Set([
    chargesOfCustomer(customerId),
    ...(orderId === undefined ? [] : [chargesOfOrder(orderId)]),
    ...[...charge.entries.values()]
      .filter(({ escalated }) => escalated)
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

/** Those that have not failed. */
export const outsideRefundsOf = ({ outside }: ChargeState): OutsideRefund[] =>
  [...outside.values()]
    .filter(({ status }) => status !== 'failed')
    .map(({ gatewayId, amount }) => ({ gatewayId, amount }));

/** Counts a refund whose outcome is not known yet: only a confirmed failure gives the money back. */
export const refundedOn = (charge: ChargeState): number =>
  totalOf(linesOf(charge).filter(({ status }) => status !== 'failed'));

export function viewOf(charge: ChargeState): Charge | undefined {
  const { id, recorded, entries, disputed } = charge;
  if (!recorded) return undefined;
  return {
    id,
    ...recorded.capture,
    descriptionDigest: recorded.descriptionDigest,
    ...(disputed && { disputed }),
    refunds: [...entries.values()].map(({ refund }) => refund),
    outsideRefunds: outsideRefundsOf(charge),
  };
}
