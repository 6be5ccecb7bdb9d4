import type { Rules, WindowRule } from '@redress/contracts';
import { cancel } from './cancel';
import { changedMind } from './changed-mind';
import { changeOrder } from './changes';
import { defective } from './defective';
import { goodwill } from './goodwill';
import { lateDelivery } from './late-delivery';
import { notReceived, replacementLost } from './lost-shipments';
import { isObjection, type Grant, type Objection, type Situation } from './rule';
import { missingOrWrong } from './unproven';

const NO_RULE: Objection = { code: 'no_rule' };
const A_CENTURY_IN_DAYS = 36_500;

/** What the claim's rule covers. Where staff ask for it, what only the window denies goes to a manager. */
export function applyRule(situation: Situation): Grant | Objection {
  const { rules } = situation.rulebook;
  const grant = grantUnder(rules, situation);
  if (!isObjection(grant) || grant.code !== 'outside_window' || !situation.claim.waiveWindow) return grant;
  const waived = grantUnder(withoutWindows(rules), situation);
  return isObjection(waived)
    ? waived
    : { ...waived, exceptionFor: ['outside_window', ...(waived.exceptionFor ?? [])] };
}

function withoutWindows(rules: Rules): Rules {
  const open = <Rule extends WindowRule>(rule?: Rule): Rule | undefined =>
    rule && { ...rule, windowDays: A_CENTURY_IN_DAYS };
  return {
    DEFECTIVE: open(rules.DEFECTIVE),
    CHANGED_MIND: open(rules.CHANGED_MIND),
    MISSING_ITEM: open(rules.MISSING_ITEM),
    WRONG_ITEM: open(rules.WRONG_ITEM),
  };
}

function grantUnder(rules: Rules, situation: Situation): Grant | Objection {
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
    case 'MISSING_ITEM':
      return rules.MISSING_ITEM ? missingOrWrong(rules.MISSING_ITEM, situation) : NO_RULE;
    case 'WRONG_ITEM':
      return rules.WRONG_ITEM ? missingOrWrong(rules.WRONG_ITEM, situation) : NO_RULE;
    case 'CHANGE_ORDER':
      return rules.CHANGE_ORDER ? changeOrder(situation) : NO_RULE;
    case 'GOODWILL':
      return rules.GOODWILL ? goodwill(rules.GOODWILL, situation) : NO_RULE;
    // These two are not claims on an order's goods.
    case 'DUPLICATE_CHARGE':
    case 'CHANGE_ADDRESS':
      return NO_RULE;
  }
}
