// A shop's export knows less of an order's progress than its carriers have told, and may be older than the last one.
import {
  lastTracked,
  refuse,
  type Decision,
  type FulfilmentStatus,
  type OrderFacts,
  type OrdersEvent,
  type Shipment,
} from '@redress/contracts';
import { filledIn, merged } from './merge-shipments';
import type { OrderState } from './order';
import { contradictionsIn, recordOrder } from './record-order';

const STAGES: FulfilmentStatus[] = ['PENDING', 'PROCESSING', 'SHIPPED', 'DELIVERED', 'CANCELLED'];

const isBefore = (a: FulfilmentStatus, b: FulfilmentStatus): boolean => STAGES.indexOf(a) < STAGES.indexOf(b);

/** Records the facts, but never moves the status back or forgets what is known of a shipment. */
export function recordExport(order: OrderState, stated: OrderFacts): Decision<OrdersEvent> {
  const known = order.facts;
  if (known?.customerId !== stated.customerId) return recordOrder(order, stated);
  const shipments = isBefore(stated.status, known.status) ? filledIn(known, stated) : merged(known, stated);
  const reached = stated.status === 'DELIVERED' && shipments.some(isUndelivered) ? 'SHIPPED' : stated.status;
  const facts = { ...stated, shipments, status: isBefore(reached, known.status) ? known.status : reached };
  return contradictionsIn(facts).length === 0
    ? recordOrder(order, facts)
    : refuse(
        'order_shipments_differ',
        `items: order ${order.id} has shipped items that these do not include.`,
      );
}

const isUndelivered = (shipment: Shipment): boolean =>
  shipment.kind === 'original' && (lastTracked(shipment)?.status ?? 'delivered') !== 'delivered';
