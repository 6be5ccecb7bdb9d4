import { totalOf, type DefectiveRule } from '@redress/contracts';
import { claimedUnits, shippingIfLast } from './claimed-units';
import { deliveredWithin, isBeingReplaced } from './deliveries';
import { isObjection, type Grant, type Objection, type Situation } from './rule';

/** Within the window: what was paid for the items, plus shipping when that is the whole order. */
export function defective(rule: DefectiveRule, situation: Situation): Grant | Objection {
  const items = claimedUnits(situation, deliveredWithin(rule.windowDays, situation));
  if (isObjection(items)) return items;
  if (isBeingReplaced(situation.order, items)) return { code: 'replacement_sent' };
  const keepUnder = rule.keepItemsUnder[situation.order.currency];
  if (keepUnder === undefined) return { code: 'no_limit_for_currency' };
  return { items, shipping: shippingIfLast(situation, items), returnRequired: totalOf(items) >= keepUnder };
}
