import {
  earliest,
  totalOf,
  withoutEntry,
  type OutsideRefund,
  type Recorded,
  type StreamKind,
} from '@redress/contracts';
import { NO_CHECKS, evolveChecks, nextCheckAt, type Checks } from '../checks/schedule';
import type { ChargeRecorded, PaymentsEvent } from '../events';
import type { Whereabouts } from '../gateways/gateway';
import { evolveEntry, newEntry, nextAttemptAt, type Entry } from '../refunds/entry';
import { linesOf } from '../refunds/ledger';
import { evolveOutsideEntry, newOutsideEntry, type OutsideEntry } from '../refunds/outside';
import { indexEntries } from './charge-lists';

/** A charge with its refunds in one stream, so that together they can never exceed it. */
export interface ChargeState {
  id: string;
  recorded?: ChargeRecorded;
  /** The ledger, by refund id. */
  entries: ReadonlyMap<string, Entry>;
  /** The outside refunds by gateway id. */
  outside: ReadonlyMap<string, OutsideEntry>;
  disputed: boolean;
  checks: Checks;
}

export const chargeStream: StreamKind<ChargeState, PaymentsEvent> = {
  name: 'charge',
  initial: (id) => ({ id, entries: new Map(), outside: new Map(), disputed: false, checks: NO_CHECKS }),
  evolve,
  customerOf: ({ recorded }) => recorded?.capture.customerId,
  indexEntries,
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
      if ('adoptedAs' in event.data && event.data.adoptedAs)
        return { ...charge, outside: withoutEntry(charge.outside, event.data.gatewayId) };
      const entry = charge.outside.get(event.data.gatewayId);
      return entry ? withOutside(charge, evolveOutsideEntry(entry, event)) : charge;
    }
    case 'LogWentBack':
      return charge;
    case 'RefundRequested':
      return withRefund(charge, newEntry(event.data, event.time));
    default: {
      const entry = charge.entries.get('refund' in event.data ? event.data.refund.id : event.data.refundId);
      return entry ? withRefund(charge, evolveEntry(entry, event)) : charge;
    }
  }
}

function withRefund(charge: ChargeState, entry: Entry): ChargeState {
  return { ...charge, entries: new Map(charge.entries).set(entry.refund.id, entry) };
}

function withOutside(charge: ChargeState, entry: OutsideEntry): ChargeState {
  return { ...charge, outside: new Map(charge.outside).set(entry.gatewayId, entry) };
}

export const whereaboutsOf = ({ id, recorded }: ChargeState): Whereabouts => ({
  id,
  gateway: recorded?.capture.gateway?.trim().toLowerCase(),
});

/** The charge's outside refunds that have not failed. */
export const outsideRefundsOf = ({ outside }: ChargeState): OutsideRefund[] =>
  [...outside.values()]
    .filter(({ status }) => status !== 'failed')
    .map(({ gatewayId, amount }) => ({ gatewayId, amount }));

/** Counts a refund whose outcome is not known yet: only a confirmed failure gives the money back. */
export const refundedOn = (charge: ChargeState): number =>
  totalOf(linesOf(charge).filter(({ status }) => status !== 'failed'));
