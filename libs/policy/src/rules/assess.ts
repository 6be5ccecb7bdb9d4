import { totalOf, type Claim, type Facts, type Quote, type Rulebook, type Rules } from '@redress/contracts';
import { chargesToRefund, type Part } from './charges-to-refund';
import { defective } from './defective';
import { isObjection, type Grant, type Objection, type Situation } from './rule';

export interface Terms extends Grant {
  orderId?: string;
  amount: number;
  currency: string;
  parts: Part[];
}

export interface Assessment {
  claim: Claim;
  facts: Facts;
  rulebook: Rulebook;
  /** The customer's quotes that are paid, being paid, or frozen for a return. */
  taken: readonly Quote[];
  now: string;
}

/** Eligibility and amount: a pure function of the records, a rulebook and the time. */
export function assess({ claim, facts, rulebook, taken: allTaken, now }: Assessment): Terms | Objection {
  const { order, charges } = facts;
  if (!order) return { code: 'order_not_found' };
  const taken = allTaken.filter(({ orderId }) => orderId === order.id);
  const outside = charges.flatMap(({ outsideRefunds }) => outsideRefunds);
  if (outside.length > 0 && totalOf(outside) >= totalOf(charges)) return { code: 'already_refunded' };

  const grant = applyRule(rulebook.rules, { claim, order, taken, now });
  if (isObjection(grant)) return grant;
  const amount = totalOf(grant.items) + grant.shipping;
  if (amount === 0) return { code: 'nothing_paid' };
  if (outside.length > 0 || taken.length >= rulebook.maxRefundsPerOrder)
    return { code: 'refund_limit_reached' };

  const parts = chargesToRefund(amount, order, charges, allTaken);
  return parts
    ? { ...grant, orderId: order.id, amount, currency: order.currency, parts }
    : { code: 'payment_missing' };
}

function applyRule(rules: Rules, situation: Situation): Grant | Objection {
  if (situation.claim.reason === 'DEFECTIVE' && rules.DEFECTIVE) return defective(rules.DEFECTIVE, situation);
  return { code: 'no_rule' };
}
