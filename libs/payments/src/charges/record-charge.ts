import {
  derivedId,
  isRefusal,
  refuse,
  sameData,
  totalOf,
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

/** One decision, because a charge stored without its earlier refunds could be refunded twice. */
export function importCharge(
  charge: ChargeState,
  facts: ChargeFacts,
  refunds: readonly OutsideRefund[],
): Decision<PaymentsEvent> {
  const recorded = recordCharge(charge, facts);
  if (isRefusal(recorded)) return recorded;
  const ours = [...charge.entries.values()].map(({ refund }) => refund.gatewayId);
  const known = new Set([...charge.outside.keys(), ...ours]);
  const unknown = [...new Map(refunds.map((refund) => [refund.gatewayId, refund])).values()].filter(
    ({ gatewayId }) => !known.has(gatewayId),
  );
  if (unknown.length > 0 && refundedOn(charge) + totalOf(unknown) > facts.amount) {
    return refuse('refund_exceeds_payment', `The refunds are more than is left of payment ${charge.id}.`);
  }
  const { orderId } = facts;
  return [
    ...recorded,
    ...unknown.map((refund): PaymentsEvent => ({
      type: 'OutsideRefundBooked',
      data: { ...refund, orderId },
    })),
  ];
}
