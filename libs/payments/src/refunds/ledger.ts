import { Flag, Id, OneOf, Optional, REASONS, Refund, Timestamp, type Reason } from '@redress/contracts';
import type { ChargeState } from '../charges/charge';
import { isUndecided } from './entry';

/** A refund as staff see it, whoever made it. */
export class LedgerLine extends Refund {
  /** Redress did not make it. Its `id` is then the gateway's, and it has no case or reason. */
  @Flag() outside!: boolean;
  /** It waits for payments to resume. */
  @Flag() held!: boolean;
  @Optional() @Id() caseId?: string;
  @Optional() @OneOf(REASONS) reason?: Reason;
  /** For an outside refund: when the gateway made it, or else when it was imported. */
  @Timestamp() requestedAt!: string;
}

export function linesOf({ id: paymentId, recorded, entries, outside }: ChargeState): LedgerLine[] {
  if (!recorded) return [];
  const { orderId, currency } = recorded.capture;
  return [
    ...[...entries.values()].map((entry) => ({
      ...entry.refund,
      outside: false,
      held: entry.held && isUndecided(entry) && !entry.escalated,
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
