import type { WindowRule } from '@redress/contracts';
import { claimedUnits } from './claimed-units';
import { deliveredWithin, isBeingReplaced } from './deliveries';
import { isObjection, type Grant, type Objection, type Situation } from './rule';

/** Within the window: the items, once they are back. The shipping was a service, and it was given. */
export function changedMind(rule: WindowRule, situation: Situation): Grant | Objection {
  const items = claimedUnits(situation, deliveredWithin(rule.windowDays, situation));
  if (isObjection(items)) return items;
  if (isBeingReplaced(situation.order, items)) return { code: 'replacement_sent' };
  return { items, shipping: 0, returnRequired: true };
}
