import { HOUR, isAfter, plus, type PaymentsEvent } from '@redress/contracts';
import type { ChargeState } from '../charges/charge';
import type { GatewayRefund, GatewayTerms, Outcome } from '../gateways/gateway';
import { about, isUndecided, type Entry } from './entry';

/** A gateway may forget an idempotency key after 24 hours, and the same key would then pay again. */
const RESEND_WITHIN = 23 * HOUR;

/** What the gateway's books showed just now. */
export interface LookUp {
  ours?: GatewayRefund;
  /** Someone else has refunded this order since the quote. */
  refundedOutside: boolean;
}

export function isPastResending({ attempts, doubtfulAttempts }: Entry, now: string): boolean {
  const [first] = attempts;
  return doubtfulAttempts > 0 && first !== undefined && isAfter(now, plus(first, RESEND_WITHIN));
}

/** Looks before it pays, every time. The gateway may be called only if this answers `RefundAttempted`. */
export function afterLookUp(entry: Entry, lookUp: LookUp, terms: GatewayTerms, now: string): PaymentsEvent[] {
  if (!isUndecided(entry)) return [];
  if (lookUp.ours) return found(entry, lookUp.ours, terms);
  if (entry.escalated) return [];
  if (lookUp.refundedOutside) return [givenUp(entry, 'refunded_outside', entry.doubtfulAttempts)];
  if (isPastResending(entry, now)) return [escalated(entry, 'outcome_unknown')];
  return [{ type: 'RefundAttempted', data: { caseId: entry.caseId, refundId: entry.refund.id } }];
}

export function afterAttempt(entry: Entry, outcome: Outcome, terms: GatewayTerms): PaymentsEvent[] {
  if (!isUndecided(entry)) return [];
  switch (outcome.kind) {
    case 'answered':
      return found(entry, outcome.refund, terms);
    case 'rejected':
      return [givenUp(entry, outcome.cause, entry.doubtfulAttempts - 1)];
    case 'deferred':
      return [{ type: 'RefundDeferred', data: { caseId: entry.caseId, refundId: entry.refund.id } }];
    case 'unknown':
      return entry.refund.status === 'unknown'
        ? []
        : [{ type: 'RefundUnconfirmed', data: about(entry, { status: 'unknown' }) }];
  }
}

export function escalated(entry: Entry, cause: string): PaymentsEvent {
  return { type: 'RefundEscalated', data: { ...about(entry, { status: 'unknown' }), cause } };
}

/** While an earlier attempt may yet go through, a refund has not failed for certain. */
function givenUp(entry: Entry, cause: string, attemptsInDoubt: number): PaymentsEvent {
  if (attemptsInDoubt > 0) return escalated(entry, cause);
  return { type: 'RefundFailed', data: { ...about(entry, { status: 'failed' }), cause } };
}

function found(
  entry: Entry,
  { id: gatewayId, status, failure }: GatewayRefund,
  terms: GatewayTerms,
): PaymentsEvent[] {
  if (status === 'failed')
    return [{ type: 'RefundFailed', data: { ...about(entry, { status }), cause: failure ?? 'failed' } }];
  return [{ type: 'RefundAccepted', data: { ...about(entry, { status, gatewayId }), ...terms } }];
}

/** Books the refunds at the gateway that are not in the ledger. */
export function bookOutsideRefunds(
  charge: ChargeState,
  atGateway: readonly GatewayRefund[],
): PaymentsEvent[] {
  return atGateway
    .filter(({ refundId, status }) => status !== 'failed' && !charge.entries.has(refundId ?? ''))
    .filter(({ id }) => !charge.outside.some(({ gatewayId }) => gatewayId === id))
    .map(({ id, amount }) => ({ type: 'OutsideRefundBooked', data: { gatewayId: id, amount } }));
}
