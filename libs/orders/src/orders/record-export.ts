// A shop's export knows less of an order's progress than its carriers have told, and may be older than the last one.
import {
  isAfter,
  lastTracked,
  refuse,
  type Decision,
  type FulfilmentStatus,
  type OrderFacts,
  type Shipment,
} from '@redress/contracts';
import type { OrdersEvent } from '../events';
import { withChangesKept } from './changes';
import { contradictionsIn } from './contradictions';
import { withLineCostsKept } from './keep-line-costs';
import { filledIn, merged } from './merge-shipments';
import type { OrderState } from './order';
import { recordOrder } from './record-order';

const STAGES: FulfilmentStatus[] = ['PENDING', 'PROCESSING', 'SHIPPED', 'DELIVERED', 'CANCELLED'];

const isBefore = (a: FulfilmentStatus, b: FulfilmentStatus): boolean => STAGES.indexOf(a) < STAGES.indexOf(b);

/** Records the facts, but never moves the status back or forgets the address or what is known of a shipment. */
export function recordExport(order: OrderState, stated: OrderFacts): Decision<OrdersEvent> {
  const known = order.facts;
  if (known?.customerId !== stated.customerId) return recordOrder(order, stated);
  // A file does not say how old it is, so it cannot be newer than the shop's own feed.
  if (known.updatedAt && (!stated.updatedAt || isAfter(known.updatedAt, stated.updatedAt))) return [];
  const shipments = isBefore(stated.status, known.status) ? filledIn(known, stated) : merged(known, stated);
  const reached = stated.status === 'DELIVERED' && shipments.some(isUndelivered) ? 'SHIPPED' : stated.status;
  const status = isBefore(reached, known.status) ? known.status : reached;
  const shippingAddress = stated.shippingAddress ?? order.address;
  const facts = { ...withLineCostsKept(order, stated), shipments, status, shippingAddress };
  // An export from before an edit lacks the lines that the edit added, and that may since have been sent.
  return [facts, withChangesKept(order, facts)].some((each) => contradictionsIn(each).length === 0)
    ? recordOrder(order, facts, stated)
    : refuse(
        'order_shipments_differ',
        `items: order ${order.id} has shipped items that these do not include.`,
      );
}

const isUndelivered = (shipment: Shipment): boolean =>
  shipment.kind === 'original' && (lastTracked(shipment)?.status ?? 'delivered') !== 'delivered';
