import { sameUnits, type OfQuote, type OrderFacts, type OrderSentAnyway } from '@redress/contracts';
import type { OrdersEvent } from '../events';
import type { ShopActionState } from '../shop-actions/shop-action';
import { editOutdating, readdressingOutdating, sameAddress } from './changes';
import type { OrderState } from './order';

/** An order that is `PROCESSING` and has a shipment was sent in part. */
const isSent = ({ status, shipments }: OrderFacts): boolean =>
  status === 'SHIPPED' || status === 'DELIVERED' || (status === 'PROCESSING' && shipments.length > 0);

function once(order: OrderState, cause: OfQuote | undefined, after: OrderSentAnyway['after']): OrdersEvent[] {
  if (!cause || order.sentDespite.has(cause.quoteId)) return [];
  return [
    {
      type: 'OrderSentAnyway',
      data: { caseId: cause.caseId, quoteId: cause.quoteId, orderId: order.id, after },
    },
  ];
}

/** The cancellation and the changes that the shop's report of a sent order goes against. */
export function sentAnyway(order: OrderState, reported: OrderFacts): OrdersEvent[] {
  if (!isSent(reported)) return [];
  return [
    ...once(order, order.cancellation, 'cancellation'),
    ...once(order, editOutdating(order, reported.items), 'order_edit'),
    ...once(order, readdressingOutdating(order, reported.shippingAddress), 'address_change'),
  ];
}

/** The same, where the report came before the shop said that the change was done. */
export function sentBeforeChange(order: OrderState, done: ShopActionState): OrdersEvent[] {
  const { facts, address } = order;
  if (!facts || !isSent(facts)) return [];
  if (done.action.kind === 'cancel') return once(order, done, 'cancellation');
  if (done.edit) return sameUnits(facts.items, done.edit.before) ? once(order, done, 'order_edit') : [];
  const wentToOldAddress =
    sameAddress(address, order.addressesAtRequest.get(done.action.id)) && !sameAddress(address, done.address);
  return wentToOldAddress ? once(order, done, 'address_change') : [];
}
