import { worthOf, type AmountByCurrency, type ExceptionGround, type Money } from '@redress/contracts';
import type { Assessment, Terms } from './rule';
import { unprovenWithin, worthWithin } from './tally';
import { isUnproven } from './unproven';

/** A cap that does not state this currency lets none of it through. */
export const exceeds = (cap: AmountByCurrency | undefined, { amount, currency }: Money, spent = 0): boolean =>
  cap !== undefined && spent + amount > (cap[currency] ?? 0);

/** Why a remedy that a rule grants needs a manager all the same. */
export function safeguardsTripped(
  terms: Terms,
  { claim, facts, rulebook, tally, now }: Assessment,
): ExceptionGround[] {
  const { mode, caps, unprovenClaims } = rulebook;
  const worth = worthOf(terms);
  const isOneTooMany =
    unprovenClaims !== undefined &&
    isUnproven({ ...terms, reason: claim.reason }) &&
    unprovenWithin(tally, unprovenClaims.withinDays, now) >= unprovenClaims.most;
  const recentWorth = worthWithin(tally, worth.currency, caps.perCustomerDays, now);
  const tripped: [ExceptionGround, boolean][] = [
    ['unproven_often', isOneTooMany],
    ['review', mode === 'review'],
    ['refund_cap', exceeds(caps.perRefund, worth)],
    ['customer_cap', exceeds(caps.perCustomer, worth, recentWorth)],
    ['daily_cap', exceeds(caps.perDay, worth, facts.committedToday?.[worth.currency])],
  ];
  return tripped.filter(([, applies]) => applies).map(([ground]) => ground);
}
