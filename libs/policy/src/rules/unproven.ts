// No record proves a missing or wrong item, or a defect whose goods are kept.
import { totalOf, type Offer, type UnprovenRule } from '@redress/contracts';
import { claimedUnits, shippingIfLast } from './claimed-units';
import { deliveredWithin, isBeingReplaced } from './deliveries';
import { isObjection, type Grant, type Objection, type Situation } from './rule';

/** Within the window: what was paid for the items. Nothing comes back, so from a worth up a manager decides. */
export function missingOrWrong(rule: UnprovenRule, situation: Situation): Grant | Objection {
  const { claim, order } = situation;
  const items = claimedUnits(situation, deliveredWithin(rule.windowDays, situation));
  if (isObjection(items)) return items;
  if (!claim.items && items.some(({ quantity }, i) => quantity > 1 || i > 0))
    return { code: 'items_not_named' };
  if (isBeingReplaced(order, items)) return { code: 'replacement_sent' };
  const keepUnder = rule.keepItemsUnder[order.currency];
  if (keepUnder === undefined) return { code: 'no_limit_for_currency' };
  return {
    items,
    shipping: shippingIfLast(situation, items),
    returnRequired: false,
    exceptionFor: totalOf(items) >= keepUnder ? ['unproven_value'] : [],
  };
}

type Claimed = Pick<Offer, 'reason' | 'returnRequired' | 'alreadyReturned'>;

export const isUnproven = ({ reason, returnRequired, alreadyReturned }: Claimed): boolean =>
  reason === 'MISSING_ITEM' ||
  reason === 'WRONG_ITEM' ||
  (reason === 'DEFECTIVE' && !returnRequired && !alreadyReturned);
