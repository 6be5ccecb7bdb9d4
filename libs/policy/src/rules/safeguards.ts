import {
  totalOf,
  worthOf,
  type AmountByCurrency,
  type ExceptionGround,
  type Money,
} from '@redress/contracts';
import { isWithin } from './deliveries';
import type { Assessment, Terms } from './rule';
import { isOneTooMany } from './unproven';

/** A cap that does not state this currency lets none of it through. */
export const exceeds = (cap: AmountByCurrency | undefined, { amount, currency }: Money, spent = 0): boolean =>
  cap !== undefined && spent + amount > (cap[currency] ?? 0);

/** Why a remedy that a rule grants needs a manager all the same. */
export function safeguardsTripped(
  terms: Terms,
  { claim, facts, rulebook, taken, now }: Assessment,
): ExceptionGround[] {
  const { mode, caps } = rulebook;
  const worth = worthOf(terms);
  const recent = taken
    .filter(
      ({ currency, takenAt }) => currency === worth.currency && isWithin(caps.perCustomerDays, takenAt, now),
    )
    .map(worthOf);
  const tripped: [ExceptionGround, boolean][] = [
    ['unproven_often', isOneTooMany({ ...terms, reason: claim.reason }, rulebook, taken, now)],
    ['review', mode === 'review'],
    ['refund_cap', exceeds(caps.perRefund, worth)],
    ['customer_cap', exceeds(caps.perCustomer, worth, totalOf(recent))],
    ['daily_cap', exceeds(caps.perDay, worth, facts.committedToday?.[worth.currency])],
  ];
  return tripped.filter(([, applies]) => applies).map(([ground]) => ground);
}
