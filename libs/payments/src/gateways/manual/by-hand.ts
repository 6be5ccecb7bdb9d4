// The manual gateway is the shop's staff. It has no books to read and no idempotency key, so a refund that it has been
// given is never sent anywhere else, and only a person ends it.
import { BY_HAND, refuse, type Decision } from '@redress/contracts';
import type { ChargeState } from '../../charges/charge';
import type { PaymentsEvent } from '../../events';
import { escalated, hold, holdFor, isToBePaid } from '../../refunds/attempts';
import { about, isByHand, isInDoubt, type Entry } from '../../refunds/entry';
import { linesOf } from '../../refunds/ledger';

export function handToStaff(entry: Entry, { stopped }: { stopped: boolean }): PaymentsEvent[] {
  if (!isToBePaid(entry)) return [];
  // The charge was taken for another gateway's, and a call to that one may have paid.
  if (isInDoubt(entry)) return [escalated(entry, 'gateway_changed')];
  return stopped ? hold(entry) : holdFor(entry, BY_HAND);
}

/** The stop switch is not asked: the money has gone, and the ledger must say so. */
export function confirmPaid(
  charge: ChargeState,
  refundId: string,
  reference: string,
  settlementTime: string,
): Decision<PaymentsEvent> {
  const entry = charge.entries.get(refundId);
  if (!entry || !isByHand(entry))
    return refuse('not_paid_by_hand', `Refund ${refundId} is not for staff to pay.`);
  const { status, gatewayId } = entry.refund;
  if (gatewayId === reference) return [];
  if (status === 'failed')
    return refuse(
      'refund_ended',
      `A manager has confirmed that refund ${refundId} was not paid. Tell them if it was.`,
    );
  if (gatewayId !== undefined)
    return refuse('refund_ended', `Refund ${refundId} is recorded as paid already, under ${gatewayId}.`);
  if (linesOf(charge).some((line) => line.gatewayId === reference))
    return refuse('reference_in_use', `reference: ${reference} is that of another refund of this payment.`);
  const paid = about(entry, { status: 'succeeded', gatewayId: reference });
  return [{ type: 'RefundAccepted', data: { ...paid, settlementTime, sandbox: false, byHand: true } }];
}
