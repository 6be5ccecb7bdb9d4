import type { WindowRule } from '@redress/contracts';
import { claimedUnits } from './claimed-units';
import { deliveredWithin, isBeingReplaced } from './deliveries';
import { isObjection, type Grant, type Objection, type Situation } from './rule';

/** Within the window: the items, once they are back. The shipping was a service, and it was given. */
export function changedMind(rule: WindowRule, situation: Situation): Grant | Objection {
  const delivered = deliveredWithin(rule.windowDays, situation);
  const isFinalSale = (sku: string): boolean =>
    situation.order.items.some((line) => line.sku === sku && line.finalSale);
  const items = claimedUnits(situation, {
    ...delivered,
    units: delivered.units.filter(({ sku }) => !isFinalSale(sku)),
    whyNot: (sku) => (isFinalSale(sku) ? { code: 'final_sale' } : delivered.whyNot(sku)),
  });
  if (isObjection(items)) return items;
  if (isBeingReplaced(situation.order, items)) return { code: 'replacement_sent' };
  return { items, shipping: 0, returnRequired: true };
}
