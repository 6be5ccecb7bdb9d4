import type { WindowRule } from '@redress/contracts';
import { claimedUnits } from './claimed-units';
import { deliveredWithin } from './deliveries';
import { isObjection, type Grant, type Objection, type Situation } from './rule';

/** Within the window: the items, once they are back. The shipping was a service, and it was given. */
export function changedMind(rule: WindowRule, situation: Situation): Grant | Objection {
  const items = claimedUnits(situation, deliveredWithin(rule.windowDays, situation));
  return isObjection(items) ? items : { items, shipping: 0, returnRequired: true };
}
