import {
  totalOf,
  type AmountByCurrency,
  type ExceptionGround,
  type Facts,
  type Money,
  type Rulebook,
} from '@redress/contracts';
import { isWithin } from './deliveries';
import type { Taken } from './rule';

/** A cap that does not state this currency lets none of it through. */
export const exceeds = (cap: AmountByCurrency | undefined, { amount, currency }: Money, spent = 0): boolean =>
  cap !== undefined && spent + amount > (cap[currency] ?? 0);

/** Why a refund that a rule grants needs a manager all the same. */
export function safeguardsTripped(
  refund: Money,
  { mode, caps }: Rulebook,
  { facts, taken, now }: { facts: Facts; taken: readonly Taken[]; now: string },
): ExceptionGround[] {
  const recent = taken.filter(
    ({ currency, takenAt }) => currency === refund.currency && isWithin(caps.perCustomerDays, takenAt, now),
  );
  const tripped: [ExceptionGround, boolean][] = [
    ['review', mode === 'review'],
    ['refund_cap', exceeds(caps.perRefund, refund)],
    ['customer_cap', exceeds(caps.perCustomer, refund, totalOf(recent))],
    ['daily_cap', exceeds(caps.perDay, refund, facts.committedToday?.[refund.currency])],
  ];
  return tripped.filter(([, applies]) => applies).map(([ground]) => ground);
}
