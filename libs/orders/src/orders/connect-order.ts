import { isRefusal, type Decision } from '@redress/contracts';
import type { OrdersEvent } from '../events';
import type { OrderState } from './order';

/** The mark goes in the same append as the facts, so that no cancellation can come between them. */
export function withConnection(
  recorded: Decision<OrdersEvent>,
  order: OrderState,
  shopOrderId?: string,
): Decision<OrdersEvent> {
  if (isRefusal(recorded) || shopOrderId === undefined || shopOrderId === order.shopOrderId) return recorded;
  return [...recorded, { type: 'OrderConnected', data: { shopOrderId } }];
}
