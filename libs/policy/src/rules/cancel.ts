import { countBySku, isTipOrFee } from '@redress/contracts';
import { hasMoved } from './deliveries';
import { sharesLeft } from './paid-shares';
import type { Grant, Objection, Situation } from './rule';

/** A pending order is cancelled and refunded in full. */
export function cancel(situation: Situation): Grant | Objection {
  const { claim, order, taken } = situation;
  if (taken.some(({ reason }) => reason === 'CANCEL')) return { code: 'already_refunded' };
  // It is most likely the return that they want cancelled, and no rule does that.
  if (order.status === 'RETURN_REQUESTED') return { code: 'no_rule' };
  if (order.fulfilment !== 'PENDING' && order.fulfilment !== 'CANCELLED') return { code: 'not_cancellable' };
  if (order.fulfilment === 'PENDING' && hasMoved(order)) return { code: 'shipped_before' };
  const named = countBySku(claim.items ?? order.items);
  const ordered = countBySku(order.items);
  if ([...named].some(([sku, quantity]) => quantity > (ordered.get(sku) ?? 0)))
    return { code: 'items_not_in_order' };
  const goods = order.items.filter((line) => !isTipOrFee(line));
  if (goods.some(({ sku }) => named.get(sku) !== ordered.get(sku))) return { code: 'partial_cancellation' };
  const { items, shipping } = sharesLeft(situation);
  return {
    items: items.filter(({ quantity }) => quantity > 0),
    shipping,
    returnRequired: false,
    // The shop may be refunding it by other means, so a manager looks first.
    exceptionFor: order.fulfilment === 'CANCELLED' ? ['already_cancelled'] : [],
  };
}
