import type { CancellationApproved, Decision } from '@redress/contracts';
import type { OrdersEvent } from '../events';
import type { OrderState } from '../orders/order';

/** Decided on the order's own stream, so a cancellation and the shop's "it has shipped" cannot both win. */
export function cancelOrder(
  order: OrderState,
  { caseId, quoteId, total }: CancellationApproved,
): Decision<OrdersEvent> {
  const { facts, cancellation } = order;
  const isCancellable =
    cancellation !== undefined ||
    (facts?.status === 'PENDING' && !order.everShipped) ||
    facts?.status === 'CANCELLED';
  if (!isCancellable || facts?.total !== total)
    return [{ type: 'CancellationRefused', data: { caseId, quoteId } }];
  return [{ type: 'OrderCancelled', data: { caseId, quoteId, orderId: order.id } }];
}
