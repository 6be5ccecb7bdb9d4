import {
  DAY,
  isAfter,
  plus,
  sameData,
  type Charge,
  type Decision,
  type Facts,
  type OfQuote,
  type OfRefund,
  type PolicyEvent,
  type Quote,
  type Shipment,
} from '@redress/contracts';
import { quoteFor, type Grounds } from '../quotes/quoting';
import { voided } from '../quotes/voiding';
import type { RemediesState, Remedy } from '../remedies/remedies';
import { refundsTakenBy, withStraysAsOutside } from '../remedies/stray-refunds';

/** A stale quote is asked for again, and one that found the day's cap full then goes to a manager. */
export function authorize(
  remedies: RemediesState,
  quoteId: string,
  grounds: Grounds & { dayIsFull: boolean },
): Decision<PolicyEvent> {
  const remedy = remedies.live.get(quoteId);
  if (remedy?.stage !== 'cleared') return [];
  const { caseId, quote } = remedy;
  if (isAfter(grounds.now, quote.expiresAt)) return [voided(remedy, 'expired')];
  if (grounds.dayIsFull || !stillHolds(remedies, remedy, grounds)) return [voided(remedy, 'stale')];
  const { order } = grounds.facts;
  if (order && quote.reason === 'CANCEL') {
    return [
      { type: 'CancellationApproved', data: { caseId, quoteId, orderId: order.id, total: order.total } },
    ];
  }
  if (!order || !quote.returnRequired) return [authorized(remedies, remedy)];
  const dueBy = plus(grounds.now, grounds.policy.rulebook.returnWithinDays * DAY);
  return [{ type: 'ReturnApproved', data: { caseId, quoteId, orderId: order.id, dueBy } }];
}

export function afterCancellation(
  remedies: RemediesState,
  { quoteId }: OfQuote,
  outcome: 'cancelled' | 'refused',
): Decision<PolicyEvent> {
  const remedy = remedies.live.get(quoteId);
  if (remedy?.stage !== 'cancelling') return [];
  return [outcome === 'cancelled' ? authorized(remedies, remedy) : voided(remedy, 'stale')];
}

/** Consent to a return froze its terms, so nothing is assessed again. */
export function authorizeOnReturn(remedies: RemediesState, { quoteId }: OfQuote): Decision<PolicyEvent> {
  const remedy = remedies.live.get(quoteId);
  return remedy?.stage === 'awaiting_return' ? [authorized(remedies, remedy)] : [];
}

export function releaseRefund(
  remedies: RemediesState,
  { caseId, quoteId, refund }: OfRefund,
): Decision<PolicyEvent> {
  const remedy = remedies.live.get(quoteId);
  if (!remedy || remedy.failedRefunds.includes(refund.id)) return [];
  return [{ type: 'RefundReleased', data: { caseId, quoteId, refundId: refund.id } }];
}

/**
 * The facts are unchanged, and quoting again gives the very same quote: that covers the rulebook's version and
 * what other cases have taken meanwhile. It quotes as of the first time, since an offer is good until it expires.
 */
function stillHolds(
  remedies: RemediesState,
  { claimId, claim, quote, facts, quotedAt }: Remedy,
  grounds: Grounds,
): boolean {
  const again = quoteFor(remedies, { id: claimId, claim }, { ...grounds, facts, now: quotedAt });
  // If this very quote was authorized before a restore, Payments has its refunds, and will not pay them again.
  const fresh = withStraysAsOutside(grounds.facts, [...refundsTakenBy(remedies), ...quote.refunds]);
  return sameData(reliedOn(facts), reliedOn(fresh)) && sameData(again, quote);
}

/** Leaves out what follows from Redress's own refunds, which Policy knows first-hand. */
function reliedOn({ order, charges, orderTotals }: Facts): object {
  return {
    orderTotals,
    order: order && { ...order, status: undefined, shipments: order.shipments.map(withoutTrackingDetails) },
    charges: charges.map(({ refunds, ...charge }) => charge),
  };
}

/** No rule reads these, so an open quote outlives their arrival. */
const withoutTrackingDetails = ({ trackingNumber, trackingUrl, events, ...shipment }: Shipment): object => ({
  ...shipment,
  events: events.map(({ assumed, ...event }) => event),
});

function authorized(remedies: RemediesState, { caseId, quote, facts }: Remedy): PolicyEvent {
  const taken = refundsTakenBy(remedies);
  const knownCharges = chargesBehind(quote, facts).map(({ id, outsideRefunds }) => ({
    paymentId: id,
    outsideRefundIds: outsideRefunds.map(({ gatewayId }) => gatewayId),
    refundIds: taken.filter(({ paymentId }) => paymentId === id).map(({ refundId }) => refundId),
  }));
  return { type: 'RefundAuthorized', data: { caseId, quote, knownCharges } };
}

/** The facts for a duplicate hold every matching pair, and what happens to another pair has no bearing on this one. */
function chargesBehind({ duplication, refunds }: Quote, { charges }: Facts): Charge[] {
  if (!duplication) return charges;
  const pair = charges.filter(
    ({ id }) => id === duplication.originalPaymentId || refunds.some(({ paymentId }) => paymentId === id),
  );
  return charges.filter(
    (charge) =>
      pair.includes(charge) ||
      pair.some(({ orderId }) => orderId !== undefined && orderId === charge.orderId),
  );
}
