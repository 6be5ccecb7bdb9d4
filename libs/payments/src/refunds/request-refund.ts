import {
  refuse,
  type Decision,
  type QuotedRefund,
  type Refund,
  type RefundAuthorized,
} from '@redress/contracts';
import { refundedOn, type ChargeState } from '../charges/charge';
import type { PaymentsEvent } from '../events';
import { hasRefundUnknownTo } from './attempts';
import { about } from './entry';

/** Stores the intent. Payments holds the authorization against its own books, and does not just trust it. */
export function requestRefund(
  charge: ChargeState,
  customerId: string,
  { caseId, quote, knownCharges }: RefundAuthorized,
  { refundId, amount }: QuotedRefund,
): Decision<PaymentsEvent> {
  if (charge.entries.has(refundId)) return [];
  const capture = charge.recorded?.capture;
  if (capture?.customerId !== customerId) {
    return refuse('payment_not_found', `Customer ${customerId} has no payment ${charge.id}.`);
  }
  const { id: quoteId, reason, orderId, currency } = quote;
  const refund: Refund = {
    id: refundId,
    orderId,
    paymentId: charge.id,
    amount,
    currency,
    status: 'requested',
  };
  const request = { caseId, quoteId, reason, refund, knownCharges };
  const requested: PaymentsEvent = { type: 'RefundRequested', data: request };
  // A restored ledger may have read its own refund at the gateway before this came again. The look-up will adopt it.
  const made = [...charge.outside.values()].find(
    (each) => each.refundId === refundId && each.amount === amount && each.status !== 'failed',
  );
  if (made) {
    const data = { gatewayId: made.gatewayId, amount, orderId: capture.orderId, adoptedAs: refundId };
    return [{ type: 'OutsideRefundReversed', data }, requested];
  }
  if (capture.currency === currency && refundedOn(charge) + amount <= capture.amount) return [requested];
  const cause = hasRefundUnknownTo(request, charge) ? 'refunded_outside' : 'exceeds_payment';
  return [requested, { type: 'RefundFailed', data: { ...about(request, { status: 'failed' }), cause } }];
}
