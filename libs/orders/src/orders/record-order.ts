import { isAfter, refuse, sameData, type Decision, type OrderFacts } from '@redress/contracts';
import type { OrdersEvent } from '../events';
import { withoutOutdated } from './assumed-times';
import { withChangesKept } from './changes';
import type { OrderState } from './order';
import { sentAnyway } from './sent-anyway';

/** `reported` is what the shop itself said, where `stated` has been merged with what was known. */
export function recordOrder(order: OrderState, stated: OrderFacts, reported = stated): Decision<OrdersEvent> {
  const known = order.facts;
  if (known && known.customerId !== stated.customerId) {
    return refuse('order_owner_changed', `customerId: order ${order.id} belongs to another customer.`);
  }
  if (known?.updatedAt && stated.updatedAt && isAfter(known.updatedAt, stated.updatedAt)) return [];
  const remedies = order.refunds.size + order.returns.size + order.actions.size;
  if (known && known.currency !== stated.currency && remedies > 0) {
    return refuse(
      'order_currency_changed',
      `currency: order ${order.id} has a refund, return or shop action in ${known.currency}.`,
    );
  }
  const shipments = stated.shipments.map((each) => ({ ...each, events: withoutOutdated(each.events) }));
  const { shippingAddress: address, ...facts } = withChangesKept(order, { ...stated, shipments });
  const alarms = sentAnyway(order, reported);
  if (sameData(known, facts) && sameData(order.address, address)) return alarms;
  return [{ type: 'OrderRecorded', data: { facts, personal: address && { address } } }, ...alarms];
}
