import {
  countBySku,
  refuse,
  sameData,
  sum,
  type Decision,
  type FieldError,
  type OrderFacts,
  type OrdersEvent,
} from '@redress/contracts';
import { withoutOutdated } from './assumed-times';
import type { OrderState } from './order';

export function recordOrder(order: OrderState, stated: OrderFacts): Decision<OrdersEvent> {
  const shipments = stated.shipments.map((each) => ({ ...each, events: withoutOutdated(each.events) }));
  const facts = { ...stated, shipments };
  const known = order.facts;
  if (known && sameData(known, facts)) return [];
  if (known && known.customerId !== facts.customerId) {
    return refuse('order_owner_changed', `customerId: order ${order.id} belongs to another customer.`);
  }
  if (known && known.currency !== facts.currency && order.refunds.size + order.returns.size > 0) {
    return refuse(
      'order_currency_changed',
      `currency: order ${order.id} has a refund or return in ${known.currency}.`,
    );
  }
  return [{ type: 'OrderRecorded', data: { facts } }];
}

/** What is wrong between the fields of an order whose fields are each valid. */
export function contradictionsIn(order: OrderFacts): FieldError[] {
  return [...moneyErrors(order), ...shipmentErrors(order)];
}

function moneyErrors({ items, discount, shipping, tax, taxIncluded, total }: OrderFacts): FieldError[] {
  const goods = sum(items.map((item) => item.unitPrice * item.quantity));
  if (discount > goods + shipping.fee) {
    return [
      { field: 'discount', message: `must not exceed the items and shipping, ${goods + shipping.fee}` },
    ];
  }
  const expected = goods - discount + shipping.fee + (taxIncluded ? 0 : tax);
  if (total !== expected) {
    const working = `items ${goods} - discount ${discount} + shipping ${shipping.fee}${taxIncluded ? '' : ` + tax ${tax}`}`;
    return [{ field: 'total', message: `must be ${expected} (${working}), not ${total}` }];
  }
  return tax > total
    ? [{ field: 'tax', message: `must not exceed the total that includes it, ${total}` }]
    : [];
}

function shipmentErrors({ items, shipments }: OrderFacts): FieldError[] {
  const ordered = countBySku(items);
  return shipments.flatMap((shipment, i) => {
    if (shipments.findIndex(({ id }) => id === shipment.id) < i) {
      return [{ field: `shipments[${i}].id`, message: `repeats ${shipment.id}` }];
    }
    return [...countBySku(shipment.items ?? [])]
      .filter(([sku, quantity]) => quantity > (ordered.get(sku) ?? 0))
      .map(([sku]) => ({
        field: `shipments[${i}].items`,
        message: `holds more of ${sku} than the order does`,
      }));
  });
}
