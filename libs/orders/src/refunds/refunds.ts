import type { Decision } from '@redress/contracts';
import type { OrdersEvent, RefundApplied } from '../events';
import type { OrderState } from '../orders/order';

export function applyRefund(order: OrderState, refund: RefundApplied): Decision<OrdersEvent> {
  return order.refunds.has(refund.refundId) ? [] : [{ type: 'RefundApplied', data: refund }];
}

export function reverseRefund(order: OrderState, refundId: string): Decision<OrdersEvent> {
  return order.reversed.has(refundId) ? [] : [{ type: 'RefundReversed', data: { refundId } }];
}
