import {
  derivedId,
  isRefusal,
  refuse,
  sameData,
  SHOPIFY,
  totalOf,
  type ChargeFacts,
  type Decision,
  type OutsideRefund,
  type StatedCharge,
} from '@redress/contracts';
import type { PaymentsEvent } from '../events';
import { linesOf } from '../refunds/ledger';
import { bookUnnamed, isMadeUpOf, isUnnamed, unnamedRefundsOf, withdrawUnnamed } from '../refunds/unnamed';
import { outsideRefundsOf, refundedOn, type ChargeState } from './charge';

const CHECK_SOON: PaymentsEvent = { type: 'CheckPrompted', data: { by: 'an outside refund' } };

/** A payment of nothing has been struck off, and takes with it a sum that only an import vouched for. */
export const isStruckOff = ({ amount }: Pick<ChargeFacts, 'amount'>): boolean => amount === 0;

/** One decision, because a charge stored without its earlier refunds could be refunded twice. */
export function importCharge(
  charge: ChargeState,
  { refunds = [], refunded: stated, ...facts }: StatedCharge,
): Decision<PaymentsEvent> {
  const unnamed = totalOf(unnamedRefundsOf(charge));
  const mistaken = outsideRefundsOf(charge).filter(({ gatewayId }) => gatewayId === facts.releaseId);
  const named = refundedOn(charge) - unnamed - totalOf(mistaken);
  const before = isStruckOff(facts) ? named : named + unnamed;
  const recorded = recordFacts(charge, facts, before);
  if (isRefusal(recorded)) return recorded;

  const unknown = unknownAmong(refunds, charge);
  const added = totalOf(unknown);
  // The total never falls, so an older export cannot free money that a newer one showed as gone. Only a stated
  // sum can show that a newly named refund is one that the unnamed sum stood for.
  const total =
    stated === undefined
      ? before + added
      : raisedTo(stated, Math.max(before, named + added), refunds, charge);
  if (total > before && total > facts.amount) {
    return refuse(
      'refund_exceeds_payment',
      `The refunds of payment ${charge.id} come to ${total}, more than its amount of ${facts.amount}.`,
    );
  }
  const rest = total - named - added;
  const toBook = rest < unnamed ? rest : rest - unnamed;
  const { orderId } = facts;
  return [
    ...mistaken.map((release): PaymentsEvent => ({
      type: 'OutsideRefundReversed',
      data: { ...release, orderId },
    })),
    ...(rest < unnamed ? withdrawUnnamed(charge) : []),
    ...recorded,
    ...unknown.map((refund): PaymentsEvent => ({
      type: 'OutsideRefundBooked',
      data: { ...refund, orderId },
    })),
    // The sync lists refunds that are still pending, and only a reading shows one that then fails.
    ...(facts.gateway === SHOPIFY && added > 0 ? [CHECK_SOON] : []),
    ...(toBook > 0 ? [bookUnnamed(charge, toBook, orderId)] : []),
  ];
}

function recordFacts(
  charge: ChargeState,
  { description, ...stated }: ChargeFacts,
  refunded: number,
): Decision<PaymentsEvent> {
  // A sender that knows nothing of these three does not take them away.
  const earlier = charge.recorded?.capture;
  const {
    gateway = earlier?.gateway,
    reference = earlier?.reference,
    releaseId = earlier?.releaseId,
  } = stated;
  const capture = { ...stated, gateway, reference, releaseId };
  const descriptionDigest = derivedId('text', capture.customerId, description.trim());
  const data = { capture, descriptionDigest, personal: { text: description } };
  if (!charge.recorded) return [{ type: 'ChargeRecorded', data }];
  const { capture: known, descriptionDigest: knownDigest, personal } = charge.recorded;
  // An erased description stays erased. It reads as blank, and a blank that comes back is no new description.
  const next = personal
    ? data
    : { capture, descriptionDigest: description === '' ? knownDigest : descriptionDigest };
  if (sameData(known, capture) && knownDigest === next.descriptionDigest) return [];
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
  return [{ type: 'ChargeRecorded', data: next }];
}

/** A stated sum may still count refunds that have failed since: those that it lists, or that make up its excess. */
function raisedTo(
  stated: number,
  known: number,
  listed: readonly OutsideRefund[],
  charge: ChargeState,
): number {
  const failed = linesOf(charge).filter(
    ({ status, gatewayId }) => status === 'failed' && gatewayId !== undefined && !isUnnamed(gatewayId),
  );
  const ofList = failed.filter((line) => listed.some(({ gatewayId }) => gatewayId === line.gatewayId));
  const others = failed.filter((line) => !ofList.includes(line));
  const excess = stated - totalOf(ofList) - known;
  return excess > 0 && !isMadeUpOf(excess, others) ? known + excess : known;
}

function unknownAmong(refunds: readonly OutsideRefund[], { entries, outside }: ChargeState): OutsideRefund[] {
  const known = new Set([...outside.keys(), ...[...entries.values()].map(({ refund }) => refund.gatewayId)]);
  const distinct = new Map(refunds.map((refund) => [refund.gatewayId, refund]));
  return [...distinct.values()].filter(({ gatewayId }) => !known.has(gatewayId));
}
