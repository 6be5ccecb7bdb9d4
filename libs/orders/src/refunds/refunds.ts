import type { Decision, OfRefund, OrdersEvent } from '@redress/contracts';
import type { OrderState } from '../orders/order';

export function applyRefund(order: OrderState, { caseId, quoteId, refund }: OfRefund): Decision<OrdersEvent> {
  if (order.refunds.has(refund.id)) return [];
  return [{ type: 'RefundApplied', data: { caseId, quoteId, refundId: refund.id, amount: refund.amount } }];
}

/** A refund that the gateway never accepted leaves the order untouched. */
export function reverseRefund(
  order: OrderState,
  { caseId, quoteId, refund }: OfRefund,
): Decision<OrdersEvent> {
  if (refund.gatewayId === undefined || order.reversed.has(refund.id)) return [];
  return [{ type: 'RefundReversed', data: { caseId, quoteId, refundId: refund.id } }];
}
