import {
  DEFAULT_SHOP_ACTION_HOURS,
  HOUR,
  derivedId,
  plus,
  type CancellationApproved,
  type Decision,
  type OfQuote,
  type OrderFacts,
  type ShopAction,
} from '@redress/contracts';
import type { OrdersEvent } from '../events';
import type { OrderState } from '../orders/order';

/** Decided on the order's own stream, so a cancellation and the shop's "it has shipped" cannot both win. */
export function cancelOrder(
  order: OrderState,
  approved: CancellationApproved,
  now: string,
): Decision<OrdersEvent> {
  const { caseId, quoteId, total } = approved;
  const { facts, cancellation, shopOrderId } = order;
  if (order.actions.has(actionIdOf(approved))) return [];
  const isCancellable =
    cancellation !== undefined ||
    (facts?.status === 'PENDING' && !order.everShipped) ||
    facts?.status === 'CANCELLED';
  if (!isCancellable || facts?.total !== total)
    return [{ type: 'CancellationRefused', data: { caseId, quoteId } }];
  const awaitsShop = shopOrderId !== undefined && !cancellation && facts.status !== 'CANCELLED';
  return awaitsShop ? askShop(order.id, facts, approved, now) : [cancelled(order, approved)];
}

export const cancelled = ({ id: orderId }: OrderState, { caseId, quoteId }: OfQuote): OrdersEvent => ({
  type: 'OrderCancelled',
  data: { caseId, quoteId, orderId },
});

const actionIdOf = ({ quoteId }: OfQuote): string => derivedId('act', quoteId, 'cancel');

/** A connected shop may have packed the order since it was last read, so only its word cancels it. */
function askShop(
  orderId: string,
  { customerId, currency }: OrderFacts,
  approved: CancellationApproved,
  now: string,
): OrdersEvent[] {
  const { caseId, quoteId, confirmWithinHours = DEFAULT_SHOP_ACTION_HOURS } = approved;
  const dueBy = plus(now, confirmWithinHours * HOUR);
  const action: ShopAction = { id: actionIdOf(approved), kind: 'cancel', orderId, currency, dueBy };
  return [
    { type: 'ShopActionRecorded', data: { caseId, quoteId, customerId, action, knownQuoteIds: [] } },
    { type: 'ShopActionRequested', data: { caseId, quoteId, action } },
  ];
}
