import { inUtc, type OrderFacts, type OrdersEvent, type StreamKind } from '@redress/contracts';

export interface Return {
  quoteId: string;
  caseId: string;
  stage: 'requested' | 'received';
  /** Its offer is void, so its goods release no money. They may still arrive. */
  closed?: boolean;
}

export interface OrderState {
  id: string;
  facts?: OrderFacts;
  /** By Redress, for good: a later update from the shop cannot undo it. */
  cancelled: boolean;
  everShipped: boolean;
  /** By quote. */
  returns: ReadonlyMap<string, Return>;
  /** Every refund that the gateway accepted, outside ones too, by id. */
  refunds: ReadonlyMap<string, { quoteId?: string; amount: number }>;
  /** Those that failed afterwards. */
  reversed: ReadonlySet<string>;
}

export const ordersOf = (customerId: string): string => `orders/${customerId}`;

export const orderStream: StreamKind<OrderState, OrdersEvent> = {
  name: 'order',
  initial: (id) => ({
    id,
    cancelled: false,
    everShipped: false,
    returns: new Map(),
    refunds: new Map(),
    reversed: new Set(),
  }),
  evolve,
  customerOf: ({ facts }) => facts?.customerId,
  listings: ({ facts }) => (facts ? [{ list: ordersOf(facts.customerId), sort: inUtc(facts.placedAt) }] : []),
};

function withReturn(order: OrderState, changed: Return): OrderState {
  return { ...order, returns: new Map(order.returns).set(changed.quoteId, changed) };
}

function evolve(order: OrderState, { type, data }: OrdersEvent): OrderState {
  switch (type) {
    case 'OrderRecorded':
      return {
        ...order,
        facts: data.facts,
        everShipped: order.everShipped || ['SHIPPED', 'DELIVERED'].includes(data.facts.status),
      };
    case 'ReturnRequested':
    case 'ReturnReceived': {
      const { quoteId, caseId } = data;
      const stage = type === 'ReturnRequested' ? 'requested' : 'received';
      return withReturn(order, { ...order.returns.get(quoteId), quoteId, caseId, stage });
    }
    case 'ReturnCancelled': {
      const cancelled = order.returns.get(data.quoteId);
      return cancelled ? withReturn(order, { ...cancelled, closed: true }) : order;
    }
    case 'OrderCancelled':
      return { ...order, cancelled: true };
    case 'CancellationRefused':
    case 'LogWentBack':
      return order;
    case 'RefundApplied':
      return { ...order, refunds: new Map(order.refunds).set(data.refundId, data) };
    case 'RefundReversed':
      return { ...order, reversed: new Set(order.reversed).add(data.refundId) };
  }
}
