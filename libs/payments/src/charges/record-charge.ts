import {
  derivedId,
  refuse,
  sameData,
  type ChargeFacts,
  type Decision,
  type OutsideRefund,
  type PaymentsEvent,
} from '@redress/contracts';
import { refundedOn, type ChargeState } from './charge';

export function recordCharge(
  charge: ChargeState,
  { description, ...capture }: ChargeFacts,
): Decision<PaymentsEvent> {
  const descriptionDigest = derivedId('text', capture.customerId, description.trim());
  const recorded: PaymentsEvent = {
    type: 'ChargeRecorded',
    data: { capture, descriptionDigest, personal: { text: description } },
  };
  if (!charge.recorded) return [recorded];
  const known = charge.recorded.capture;
  if (sameData(known, capture) && charge.recorded.descriptionDigest === descriptionDigest) return [];
  if (known.customerId !== capture.customerId) {
    return refuse('payment_owner_changed', `customerId: payment ${charge.id} belongs to another customer.`);
  }
  const refunded = refundedOn(charge);
  const movesElsewhere = known.orderId !== undefined && known.orderId !== capture.orderId;
  if (refunded > 0 && (movesElsewhere || known.currency !== capture.currency || capture.amount < refunded)) {
    return refuse(
      'payment_has_refunds',
      `Payment ${charge.id} has ${refunded} refunded, so its orderId and currency are fixed and its amount cannot be less.`,
    );
  }
  return [recorded];
}

/** For a refund that an import reports. */
export function recordOutsideRefund(charge: ChargeState, refund: OutsideRefund): Decision<PaymentsEvent> {
  if (!charge.recorded) return refuse('payment_not_found', `There is no payment ${charge.id}.`);
  const known = [...charge.outside, ...[...charge.entries.values()].map((entry) => entry.refund)];
  if (known.some(({ gatewayId }) => gatewayId === refund.gatewayId)) return [];
  if (refundedOn(charge) + refund.amount > charge.recorded.capture.amount) {
    return refuse(
      'refund_exceeds_payment',
      `Refund ${refund.gatewayId} is more than is left of payment ${charge.id}.`,
    );
  }
  return [{ type: 'OutsideRefundBooked', data: refund }];
}
