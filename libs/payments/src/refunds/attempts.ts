import { compareTimes, type BY_HAND } from '@redress/contracts';
import { outsideRefundsOf, type ChargeState } from '../charges/charge';
import { afterSeeing } from '../checks/readings';
import type { PaymentsEvent } from '../events';
import type { GatewayTerms, Obstacle, GatewayResult } from '../gateways/gateway';
import { about, isByHand, isInDoubt, isUndecided, type Entry } from './entry';
import { hasRival } from './rivals';

/** The time, and for how long after a first attempt the gateway remembers its key. */
export interface Moment {
  now: string;
  resendWithinMs: number;
}

export function isPastResending(
  { attempts, doubtfulAttempts }: Entry,
  { now, resendWithinMs }: Moment,
): boolean {
  const [first] = attempts;
  return doubtfulAttempts > 0 && first !== undefined && compareTimes(now, first) > resendWithinMs;
}

export const isToBePaid = (entry: Entry): boolean =>
  isUndecided(entry) && !entry.escalated && !isByHand(entry);

export const paymentsBehind = ({ refund, knownCharges }: Entry): string[] => [
  ...new Set([refund.paymentId, ...knownCharges.map(({ paymentId }) => paymentId)]),
];

/** Ends a refund that must not be sent. `charges` are those of `paymentsBehind`, just read from the gateway. */
export function afterLookUp(entry: Entry, charges: readonly ChargeState[], moment: Moment): PaymentsEvent[] {
  if (!isToBePaid(entry)) return [];
  if (charges.some((charge) => hasRefundUnknownTo(entry, charge)) || hasRival(entry, charges))
    return [givenUp(entry, 'refunded_outside', entry.doubtfulAttempts)];
  if (charges.some(({ disputed }) => disputed))
    return [givenUp(entry, 'payment_disputed', entry.doubtfulAttempts)];
  return isPastResending(entry, moment) ? [escalated(entry, 'outcome_unknown')] : [];
}

export function hasRefundUnknownTo(
  { knownCharges }: Pick<Entry, 'knownCharges'>,
  charge: ChargeState,
): boolean {
  const known = knownCharges.find(({ paymentId }) => paymentId === charge.id)?.outsideRefundIds ?? [];
  return outsideRefundsOf(charge).some(({ gatewayId }) => !known.includes(gatewayId));
}

/** The gateway may be called only if this answers `RefundAttempted`. */
export function attempt(entry: Entry, { stopped }: { stopped: boolean }, moment: Moment): PaymentsEvent[] {
  if (!isToBePaid(entry)) return [];
  if (isPastResending(entry, moment)) return [escalated(entry, 'outcome_unknown')];
  return stopped ? hold(entry) : [{ type: 'RefundAttempted', data: idsOf(entry) }];
}

export function hold(entry: Entry): PaymentsEvent[] {
  if (entry.held) return [];
  const quietly: PaymentsEvent = { type: 'AttemptHeld', data: idsOf(entry) };
  // It may have been paid, so the customer must not hear that it is waiting.
  if (isInDoubt(entry)) return [...unconfirmed(entry), quietly];
  return [entry.wasHeld ? quietly : { type: 'RefundHeld', data: about(entry, {}) }];
}

/** After an obstacle the refund goes on being tried, so it is paid once the key is right. */
export function holdFor(entry: Entry, cause?: Obstacle | typeof BY_HAND): PaymentsEvent[] {
  if (!cause || cause === entry.heldBy || !isToBePaid(entry)) return [];
  // The customer hears of it once, and only where no call can have paid them.
  return entry.wasObstructed || isInDoubt(entry)
    ? [{ type: 'AttemptHeld', data: { ...idsOf(entry), cause } }]
    : [{ type: 'RefundObstructed', data: { ...about(entry, {}), cause } }];
}

export function afterAttempt(entry: Entry, outcome: GatewayResult, terms: GatewayTerms): PaymentsEvent[] {
  if (!isUndecided(entry)) return [];
  switch (outcome.kind) {
    case 'answered':
      return afterSeeing(entry, outcome.refund, terms);
    case 'rejected':
      return [givenUp(entry, outcome.cause, entry.doubtfulAttempts - 1)];
    case 'deferred':
      return [
        { type: 'RefundDeferred', data: idsOf(entry) },
        ...holdFor({ ...entry, doubtfulAttempts: entry.doubtfulAttempts - 1 }, outcome.obstacle),
      ];
    case 'unknown':
      return unconfirmed(entry);
  }
}

const idsOf = ({ caseId, refund }: Entry): { caseId: string; refundId: string } => ({
  caseId,
  refundId: refund.id,
});

const unconfirmed = (entry: Entry): PaymentsEvent[] =>
  entry.refund.status === 'unknown'
    ? []
    : [{ type: 'RefundUnconfirmed', data: about(entry, { status: 'unknown' }) }];

export function escalated(entry: Entry, cause: string): PaymentsEvent {
  return { type: 'RefundEscalated', data: { ...about(entry, { status: 'unknown' }), cause } };
}

/** While an earlier attempt may yet go through, a refund has not failed for certain. */
function givenUp(entry: Entry, cause: string, attemptsInDoubt: number): PaymentsEvent {
  if (attemptsInDoubt > 0) return escalated(entry, cause);
  return { type: 'RefundFailed', data: { ...about(entry, { status: 'failed' }), cause } };
}
