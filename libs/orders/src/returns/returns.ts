import type { ReturnReceipt } from '@redress/api';
import {
  refuse,
  returnNumberOf,
  sameUnits,
  type Decision,
  type OfQuote,
  type ReturnApproved,
  type Units,
} from '@redress/contracts';
import type { OrdersEvent } from '../events';
import type { OrderState } from '../orders/order';
import { without, type Return } from './return';

export function requestReturn(order: OrderState, approved: ReturnApproved): Decision<OrdersEvent> {
  const { caseId, quoteId, dueBy, returnAddress } = approved;
  if (order.returns.has(quoteId)) return [];
  const items = approved.items && without(approved.items, []);
  return [
    { type: 'ReturnRequested', data: { caseId, quoteId, orderId: order.id, dueBy, returnAddress, items } },
  ];
}

export function cancelReturn(order: OrderState, { caseId, quoteId }: OfQuote): Decision<OrdersEvent> {
  const requested = order.returns.get(quoteId);
  return requested && !requested.closed ? [{ type: 'ReturnCancelled', data: { caseId, quoteId } }] : [];
}

/** Goods that arrive release money, so with two returns open it never guesses which one came. */
export function receiveReturn(order: OrderState, receipt: ReturnReceipt = {}): Decision<OrdersEvent> {
  if (!order.facts) return refuse('order_not_found', `There is no order ${order.id}.`);
  const returns = [...order.returns.values()].filter((each) => isNamedBy(receipt, each));
  if (returns.length === 0)
    return refuse('no_return_requested', `No such return was requested for order ${order.id}.`);
  // A closed return's goods are recorded too, so that a person hears of them. Beside a live return, it must be named.
  const live = returns.filter(({ closed }) => !closed);
  const candidates = live.length > 0 ? live : returns;
  const open = candidates.filter(({ stage }) => stage === 'requested');
  if (open.length > 1) {
    const ids = open.map(({ quoteId }) => quoteId).join(', ');
    return refuse(
      'several_returns',
      `Order ${order.id} awaits several returns. Name one as offerId: ${ids}.`,
    );
  }
  if (open[0]) return receiveParcel(order.id, open[0], receipt);
  const isRepeat =
    receipt.condition !== 'poor' && candidates.some((each) => isLastParcel(each, receipt.items));
  return isRepeat
    ? []
    : refuse('more_than_awaited', 'The return has arrived in full, and awaits nothing more.');
}

const isNamedBy = ({ offerId, returnNumber }: ReturnReceipt, { quoteId }: Return): boolean =>
  (offerId === undefined || offerId === quoteId) &&
  (returnNumber === undefined || returnNumber.toUpperCase() === returnNumberOf(quoteId));

const isLastParcel = ({ lastParcel }: Return, items?: readonly Units[]): boolean =>
  !items || !lastParcel?.items || sameUnits(items, lastParcel.items);

function receiveParcel(orderId: string, open: Return, receipt: ReturnReceipt): Decision<OrdersEvent> {
  const { caseId, quoteId, awaited } = open;
  const items = receipt.items ?? awaited;
  if (items && awaited && without(items, awaited).length > 0) {
    const listed = awaited.map(({ sku, quantity }) => `${quantity} of ${sku}`).join(', ');
    return refuse('more_than_awaited', `items: the return awaits only ${listed}.`);
  }
  const data = { caseId, quoteId, orderId, items };
  if (receipt.condition === 'poor') {
    if (open.lastParcel?.isPoor && isLastParcel(open, items)) return [];
    return [
      {
        type: 'ReturnQueried',
        data: { ...data, personal: receipt.note ? { text: receipt.note } : undefined },
      },
    ];
  }
  // Where the return does not know its goods, only Policy can tell whether these are all of them.
  return items && !(awaited && sameUnits(items, awaited))
    ? [{ type: 'ReturnPartReceived', data: { ...data, items } }]
    : [{ type: 'ReturnReceived', data }];
}
