import { refuse, type Decision } from '@redress/contracts';
import type { ChargeState } from '../charges/charge';
import type { PaymentsEvent } from '../events';
import { about, isHeldUnsent, isUndecided } from './entry';

/** A manager's word ends a doubt that code could not. The refund was never sent, or a fresh reading lacks it. */
export function confirmUnpaid({ entries }: ChargeState, refundId: string): Decision<PaymentsEvent> {
  const entry = entries.get(refundId);
  if (entry?.refund.status === 'failed') return [];
  if (!entry || !((entry.escalated && isUndecided(entry)) || isHeldUnsent(entry))) {
    return refuse(
      'not_in_doubt',
      `Refund ${refundId} is ${entry?.refund.status ?? 'not one of ours'}, and is not waiting for a person.`,
    );
  }
  return [
    { type: 'RefundFailed', data: { ...about(entry, { status: 'failed' }), cause: 'confirmed_unpaid' } },
  ];
}
