import type { OutsideRefund, Recorded } from '@redress/contracts';
import type { PaymentsEvent } from '../events';

/** A refund in the ledger that Redress did not make. */
export interface OutsideEntry extends OutsideRefund {
  status: 'pending' | 'succeeded' | 'failed';
  bookedAt: string;
  changedAt: string;
  /** When the gateway made the refund. The time is absent while only an import vouches for it. */
  createdAt?: string;
  /** The id under which Redress made it, before a restore. */
  refundId?: string;
}

export function newOutsideEntry({ gatewayId, amount }: OutsideRefund, time: string): OutsideEntry {
  return { gatewayId, amount, status: 'succeeded', bookedAt: time, changedAt: time };
}

export function evolveOutsideEntry(
  entry: OutsideEntry,
  { type, data, time }: Recorded<PaymentsEvent>,
): OutsideEntry {
  switch (type) {
    case 'OutsideRefundSeen':
      return {
        ...entry,
        status: data.status,
        createdAt: data.createdAt,
        refundId: data.refundId,
        changedAt: time,
      };
    case 'OutsideRefundReversed':
      return { ...entry, status: 'failed', changedAt: time };
    default:
      return entry;
  }
}
