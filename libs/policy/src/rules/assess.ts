import {
  totalOf,
  unnamedPaymentOf,
  type Claim,
  type Facts,
  type Rulebook,
  type Rules,
} from '@redress/contracts';
import { cancel } from './cancel';
import { changedMind } from './changed-mind';
import { chargesToRefund } from './charges-to-refund';
import { defective } from './defective';
import { duplicateCharge } from './duplicate-charge';
import { lateDelivery } from './late-delivery';
import { notReceived, replacementLost } from './lost-shipments';
import { isObjection, type Grant, type Objection, type Situation, type Taken, type Terms } from './rule';
import { safeguardsTripped } from './safeguards';

export interface Assessment {
  claim: Claim;
  facts: Facts;
  rulebook: Rulebook;
  /** All of the customer's. */
  taken: readonly Taken[];
  now: string;
}

const NO_RULE: Objection = { code: 'no_rule' };

/** Eligibility and amount: a pure function of the records, a rulebook and the time. */
export function assess(assessment: Assessment): Terms | Objection {
  const terms = assessment.claim.reason === 'DUPLICATE_CHARGE' ? onCharges(assessment) : onOrder(assessment);
  if (isObjection(terms)) return terms;
  return {
    ...terms,
    exceptionFor: [...terms.exceptionFor, ...safeguardsTripped(terms, assessment.rulebook, assessment)],
  };
}

function onCharges({ claim, facts, rulebook: { rules }, taken }: Assessment): Terms | Objection {
  return rules.DUPLICATE_CHARGE
    ? duplicateCharge(rules.DUPLICATE_CHARGE, facts, taken, claim.orderId)
    : NO_RULE;
}

function onOrder({
  claim,
  facts: { order, charges },
  rulebook,
  taken: allTaken,
  now,
}: Assessment): Terms | Objection {
  if (!order) return { code: 'order_not_found' };
  const taken = allTaken.filter(({ orderId }) => orderId === order.id);
  const outside = totalOf(charges.flatMap(({ outsideRefunds }) => outsideRefunds));
  if (outside > 0 && outside >= totalOf(charges)) return { code: 'already_refunded' };

  if (taken.some(({ unpaid }) => unpaid)) return { code: 'earlier_refund_failed' };

  const grant = applyRule(rulebook.rules, { claim, order, taken, now });
  if (isObjection(grant)) return grant;
  const owed = totalOf(grant.items) + grant.shipping;
  if (owed === 0) return { code: 'nothing_paid' };
  if (charges.some(({ disputed }) => disputed)) return { code: 'payment_disputed' };

  const paidWith = charges.filter(
    ({ id, orderId, currency }) =>
      orderId === order.id && currency === order.currency && id !== unnamedPaymentOf(order.id),
  );
  if (totalOf(paidWith) < order.total) return { code: 'payment_missing' };

  // Nobody knows what an outside refund was for, so it only limits what the charges hold, and a manager sees the rest.
  const parts = chargesToRefund(Math.min(owed, order.total - totalOf(taken)), paidWith, allTaken);
  const amount = totalOf(parts);
  if (amount === 0) return { code: 'already_refunded' };
  return {
    ...grant,
    orderId: order.id,
    deducted: amount < owed ? owed - amount : undefined,
    amount,
    currency: order.currency,
    needsConsent: true,
    exceptionFor: [
      ...(grant.exceptionFor ?? []),
      ...(taken.length >= rulebook.maxRefundsPerOrder ? (['repeat_refund'] as const) : []),
      ...(outside > 0 ? (['refunded_outside'] as const) : []),
    ],
    parts,
  };
}

function applyRule(rules: Rules, situation: Situation): Grant | Objection {
  switch (situation.claim.reason) {
    case 'DEFECTIVE':
      return rules.DEFECTIVE ? defective(rules.DEFECTIVE, situation) : NO_RULE;
    case 'NOT_RECEIVED':
      return rules.NOT_RECEIVED ? notReceived(situation) : NO_RULE;
    case 'REPLACEMENT_LOST':
      return rules.REPLACEMENT_LOST ? replacementLost(rules.REPLACEMENT_LOST, situation) : NO_RULE;
    case 'LATE_DELIVERY':
      return rules.LATE_DELIVERY ? lateDelivery(rules.LATE_DELIVERY, situation) : NO_RULE;
    case 'CANCEL':
      return rules.CANCEL ? cancel(situation) : NO_RULE;
    case 'CHANGED_MIND':
      return rules.CHANGED_MIND ? changedMind(rules.CHANGED_MIND, situation) : NO_RULE;
    case 'DUPLICATE_CHARGE':
      return NO_RULE;
  }
}
