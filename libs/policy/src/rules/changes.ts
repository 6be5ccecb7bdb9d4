// Changes to an order that has not left, and to the customer's own address.
import { NO_CURRENCY, isTipOrFee, sum, type Order } from '@redress/contracts';
import { claimedUnits } from './claimed-units';
import { hasMoved } from './deliveries';
import { isObjection, type Assessment, type Grant, type Objection, type Situation, type Terms } from './rule';

function whyNotChangeable(order: Order): Objection | undefined {
  if (order.fulfilment !== 'PENDING') return { code: 'not_changeable' };
  return hasMoved(order) ? { code: 'shipped_before' } : undefined;
}

/** The lines that come off a pending order, at what was paid for them. */
export function changeOrder(situation: Situation): Grant | Objection {
  const { claim, order } = situation;
  const objection = whyNotChangeable(order);
  if (objection) return objection;
  if (!claim.items) return { code: 'items_not_named' };
  const items = claimedUnits(situation, {
    units: order.items,
    drawnOnBy: [],
    whyNot: () => ({ code: 'items_not_in_order' }),
  });
  if (isObjection(items)) return items;
  const quantityOf = (lines: readonly { quantity: number }[]): number =>
    sum(lines.map(({ quantity }) => quantity));
  const leavesNothing =
    !claim.exchangeFor && quantityOf(items) === quantityOf(order.items.filter((line) => !isTipOrFee(line)));
  const hasTwoPrices = items.some(
    ({ sku }) =>
      new Set(order.items.filter((line) => line.sku === sku).map(({ unitPrice }) => unitPrice)).size > 1,
  );
  return leavesNothing || hasTwoPrices
    ? { code: 'edit_unclear' }
    : { items, shipping: 0, returnRequired: false };
}

/** A change of address moves no money and takes no entitlement. */
export function changeAddress({ claim, facts: { order }, rulebook }: Assessment): Terms | Objection {
  const { orderId, addressDigest } = claim;
  if (!rulebook.rules.CHANGE_ADDRESS) return { code: 'no_rule' };
  if (orderId !== undefined && !order) return { code: 'order_not_found' };
  const objection = order && whyNotChangeable(order);
  if (objection) return objection;
  if (addressDigest === undefined) return { code: 'address_missing' };
  return {
    remedy: 'address_change',
    orderId,
    addressDigest,
    items: [],
    shipping: 0,
    amount: 0,
    currency: order?.currency ?? NO_CURRENCY,
    returnRequired: false,
    needsConsent: true,
    exceptionFor: rulebook.mode === 'review' ? ['review'] : [],
    parts: [],
  };
}
