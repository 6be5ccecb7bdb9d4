import type { GoodwillRule } from '@redress/contracts';
import type { Grant, Objection, Situation } from './rule';

/** The amount that a member of staff names, within a limit of their own. */
export function goodwill({ limits }: GoodwillRule, { claim, order }: Situation): Grant | Objection {
  const { staff, amount } = claim;
  if (staff === undefined || !amount) return { code: 'no_rule' };
  const limit = limits.find((each) => each.staff === staff)?.upTo[order.currency] ?? 0;
  return amount > limit
    ? { code: 'over_staff_limit' }
    : { items: [], shipping: 0, goodwill: amount, returnRequired: false };
}
