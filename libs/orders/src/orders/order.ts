import {
  inUtc,
  type Address,
  type OfQuote,
  type OrderFacts,
  type Recorded,
  type StreamKind,
} from '@redress/contracts';
import type { OrdersEvent } from '../events';
import { evolveReturns, type Returns } from '../returns/return';
import {
  actionEntriesOf,
  evolveActions,
  nextDeadlineOf,
  type ActionHolder,
} from '../shop-actions/shop-action';
import { withChange, type Replaced } from './changes';

export interface OrderState extends ActionHolder {
  /** The shop's facts, with the edits that are done and without the address. */
  facts?: OrderFacts;
  address?: Address;
  /** The quote under which Redress cancelled the order, for good: a later update from the shop cannot undo it. */
  cancellation?: OfQuote;
  everShipped: boolean;
  returns: Returns;
  /** Every refund that the gateway accepted, outside ones too, by id. */
  refunds: ReadonlyMap<string, { quoteId?: string; amount: number }>;
  /** The refunds that failed afterwards. */
  reversed: ReadonlySet<string>;
  /** The order's address when each change of it was asked for, by action. */
  addressesAtRequest: ReadonlyMap<string, Address | undefined>;
  replaced: readonly Replaced[];
  /** The quotes whose cases have been told that the order was sent anyway. */
  sentDespite: ReadonlySet<string>;
}

export const ordersOf = (customerId: string): string => `orders/${customerId}`;

export const orderStream: StreamKind<OrderState, OrdersEvent> = {
  name: 'order',
  initial: (id) => ({
    id,
    everShipped: false,
    returns: new Map(),
    refunds: new Map(),
    reversed: new Set(),
    actions: new Map(),
    addressesAtRequest: new Map(),
    replaced: [],
    sentDespite: new Set(),
  }),
  evolve,
  customerOf: ({ facts }) => facts?.customerId,
  indexEntries: (order) =>
    order.facts
      ? [
          { list: ordersOf(order.facts.customerId), sort: inUtc(order.facts.placedAt) },
          ...actionEntriesOf(order),
        ]
      : [],
  dueAt: nextDeadlineOf,
};

function evolve(order: OrderState, event: Recorded<OrdersEvent>): OrderState {
  const { type, data } = event;
  switch (type) {
    case 'OrderRecorded':
      return {
        ...order,
        facts: data.facts,
        address: data.personal?.address,
        everShipped: order.everShipped || ['SHIPPED', 'DELIVERED'].includes(data.facts.status),
      };
    case 'OrderConnected':
      return { ...order, shopOrderId: data.shopOrderId };
    case 'ReturnRequested':
    case 'ReturnReceived':
    case 'ReturnPartReceived':
    case 'ReturnQueried':
    case 'ReturnCancelled':
      return { ...order, returns: evolveReturns(order.returns, event) };
    case 'ShopActionRecorded':
      return evolveActions(order, event);
    case 'ShopActionRequested': {
      const requested = evolveActions(order, event);
      if (data.action.kind !== 'change_address') return requested;
      return {
        ...requested,
        addressesAtRequest: new Map(order.addressesAtRequest).set(data.action.id, order.address),
      };
    }
    case 'ShopActionEnded': {
      const ended = evolveActions(order, event);
      const action = ended.actions.get(data.actionId);
      return action?.status === 'done' ? withChange(ended, action) : ended;
    }
    case 'OrderCancelled':
      return { ...order, cancellation: order.cancellation ?? data };
    case 'OrderSentAnyway':
      return { ...order, sentDespite: new Set(order.sentDespite).add(data.quoteId) };
    case 'CancellationRefused':
    case 'ProductRecorded':
    case 'LogWentBack':
      return order;
    case 'RefundApplied':
      return { ...order, refunds: new Map(order.refunds).set(data.refundId, data) };
    case 'RefundReversed':
      return { ...order, reversed: new Set(order.reversed).add(data.refundId) };
  }
}
