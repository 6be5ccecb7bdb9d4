import { Flag, Id, OneOf, Optional, REASONS, Refund, Timestamp, type Reason } from '@redress/contracts';
import type { ChargeState } from '../charges/charge';
import { isUndecided, type Entry } from './entry';

/** A refund as staff see it, whoever made it. */
export class LedgerLine extends Refund {
  /** Redress did not make it. Its `id` is then the gateway's, and it has no case or reason. */
  @Flag() outside!: boolean;
  /** It waits for payments to resume, or for what `heldBy` names to be put right. */
  @Flag() held!: boolean;
  /** `key_refused` or `payment_not_found`. */
  @Optional() @Id() heldBy?: string;
  @Optional() @Id() caseId?: string;
  @Optional() @OneOf(REASONS) reason?: Reason;
  /** For an outside refund: when the gateway made it, or else when it was imported. */
  @Timestamp() requestedAt!: string;
}

function holdOf(entry: Entry): Pick<LedgerLine, 'held' | 'heldBy'> {
  const { held, heldBy, escalated } = entry;
  if (escalated || !isUndecided(entry)) return { held: false };
  return heldBy ? { held: true, heldBy } : { held };
}

export function linesOf({ id: paymentId, recorded, entries, outside }: ChargeState): LedgerLine[] {
  if (!recorded) return [];
  const { orderId, currency } = recorded.capture;
  return [
    ...[...entries.values()].map((entry) => ({
      ...entry.refund,
      outside: false,
      ...holdOf(entry),
      caseId: entry.caseId,
      reason: entry.reason,
      requestedAt: entry.requestedAt,
    })),
    ...[...outside.values()].map(({ gatewayId, amount, status, createdAt, bookedAt }) => ({
      id: gatewayId,
      orderId,
      paymentId,
      amount,
      currency,
      status,
      gatewayId,
      outside: true,
      held: false,
      requestedAt: createdAt ?? bookedAt,
    })),
  ];
}
