import { refuse, type Decision, type OfQuote, type OrdersEvent } from '@redress/contracts';
import type { OrderState } from '../orders/order';

export function requestReturn(order: OrderState, { caseId, quoteId }: OfQuote): Decision<OrdersEvent> {
  if (order.returns.has(quoteId)) return [];
  return [{ type: 'ReturnRequested', data: { caseId, quoteId, orderId: order.id } }];
}

export function cancelReturn(order: OrderState, { caseId, quoteId }: OfQuote): Decision<OrdersEvent> {
  const requested = order.returns.get(quoteId);
  return requested && !requested.closed ? [{ type: 'ReturnCancelled', data: { caseId, quoteId } }] : [];
}

/** Goods that arrive release money, so with two returns open it never guesses which one came. */
export function receiveReturn(order: OrderState, offerId?: string): Decision<OrdersEvent> {
  if (!order.facts) return refuse('order_not_found', `There is no order ${order.id}.`);
  const returns = [...order.returns.values()].filter(
    ({ quoteId }) => offerId === undefined || quoteId === offerId,
  );
  if (returns.length === 0)
    return refuse('no_return_requested', `No such return was requested for order ${order.id}.`);
  // A closed return's goods are recorded too, so that a person hears of them. Beside a live return, it must be named.
  const live = returns.filter(({ closed }) => !closed);
  const awaited = (live.length > 0 ? live : returns).filter(({ stage }) => stage === 'requested');
  if (awaited.length > 1) {
    const ids = awaited.map(({ quoteId }) => quoteId).join(', ');
    return refuse(
      'several_returns',
      `Order ${order.id} awaits several returns. Name one as offerId: ${ids}.`,
    );
  }
  return awaited.map(({ caseId, quoteId }) => ({
    type: 'ReturnReceived',
    data: { caseId, quoteId, orderId: order.id },
  }));
}
