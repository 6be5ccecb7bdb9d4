import {
  derivedId,
  isRefusal,
  refuse,
  sameData,
  totalOf,
  type ChargeFacts,
  type Decision,
  type OutsideRefund,
  type Payment,
  type PaymentsEvent,
  type StatedCharge,
} from '@redress/contracts';
import { bookUnnamed, unnamedRefundsOf, withdrawUnnamed } from '../refunds/unnamed';
import { refundedOn, type ChargeState } from './charge';

export function recordCharge(
  charge: ChargeState,
  { description, ...capture }: ChargeFacts,
  refunded = refundedOn(charge),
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
  { refunds = [], refunded: stated = 0, ...facts }: StatedCharge,
): Decision<PaymentsEvent> {
  const unnamed = totalOf(unnamedRefundsOf(charge));
  const named = refundedOn(charge) - unnamed;
  // A payment of nothing has been struck off, and takes with it a sum that only an import vouched for.
  const before = facts.amount === 0 ? named : named + unnamed;
  const recorded = recordCharge(charge, facts, before);
  if (isRefusal(recorded)) return recorded;

  const unknown = unknownAmong(refunds, charge);
  // The total never falls, so an older export cannot free money that a newer one showed as gone.
  const total = Math.max(before, stated, named + totalOf(unknown));
  if (total > before && total > facts.amount) {
    return refuse(
      'refund_exceeds_payment',
      `The refunds of payment ${charge.id} come to ${total}, more than its amount of ${facts.amount}.`,
    );
  }
  const rest = total - named - totalOf(unknown);
  const toBook = rest < unnamed ? rest : rest - unnamed;
  const { orderId } = facts;
  return [
    ...(rest < unnamed ? withdrawUnnamed(charge) : []),
    ...recorded,
    ...unknown.map((refund): PaymentsEvent => ({
      type: 'OutsideRefundBooked',
      data: { ...refund, orderId },
    })),
    ...(toBook > 0 ? [bookUnnamed(charge, toBook, orderId)] : []),
  ];
}

function unknownAmong(refunds: readonly OutsideRefund[], { entries, outside }: ChargeState): OutsideRefund[] {
  const known = new Set([...outside.keys(), ...[...entries.values()].map(({ refund }) => refund.gatewayId)]);
  const distinct = new Map(refunds.map((refund) => [refund.gatewayId, refund]));
  return [...distinct.values()].filter(({ gatewayId }) => !known.has(gatewayId));
}

/** The charge in the shape that records it. */
export function statementOf(charge: ChargeState): Payment | undefined {
  const { id, recorded } = charge;
  if (!recorded) return undefined;
  return {
    id,
    ...recorded.capture,
    description: recorded.personal?.text ?? '',
    refunded: refundedOn(charge),
  };
}
