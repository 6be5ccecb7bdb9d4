// The records that fill a reply.
import {
  bytesOf,
  countBySku,
  lastTracked,
  sameData,
  type AnsweredTopic,
  type ItemName,
  type Order,
  type Reply,
  type Shipment,
  type Whereabouts,
} from '@redress/contracts';
import type { Evidence, AgentSession } from '../sessions/session';
import { MAX_CHOICES } from '../questions/choices';
import { isUnsent } from '../playbook/findings';
import { namedIn, summaryOf, summariesOf } from '../questions/order-summaries';

/** Customer renders a reply into words, and seals those into one append. */
const MAX_REPLY_BYTES = 300_000;

/** About the named orders, or else all. */
export function reportOn(topic: AnsweredTopic, evidence: Evidence, named: readonly Order[]): Reply {
  if (topic === 'order_status') return orderReport(named.length > 0 ? named : evidence.orders);
  if (topic === 'refund_status') return refundReport(evidence, named);
  const { rules, returnAddress: address } = evidence.policy?.rulebook ?? {};
  const windows = {
    changedMindDays: rules?.CHANGED_MIND?.windowDays,
    defectiveDays: rules?.DEFECTIVE?.windowDays,
  };
  return { template: topic, terms: { ...(topic === 'return_policy' && windows), address } };
}

/** The records hold an answer, and it is not the one that the customer has just had and asks about again. */
export function canReport(
  { evidence, earlier }: AgentSession,
  topic: AnsweredTopic,
  named: readonly Order[],
): boolean {
  const report = reportOn(topic, evidence, named);
  if (sameData(earlier.at(-1)?.answered?.reply ?? {}, report)) return false;
  if (bytesOf(report) > MAX_REPLY_BYTES) return false;
  const { orders = [], refunds = [], outsideRefunds = [], terms } = report;
  switch (topic) {
    case 'order_status':
      return orders.length > 0;
    case 'refund_status':
      return (
        refunds.length + outsideRefunds.length > 0 ||
        orders.some(({ status }) => status === 'RETURN_REQUESTED')
      );
    case 'return_policy':
      return terms?.changedMindDays !== undefined;
    case 'return_address':
      return terms?.address !== undefined;
  }
}

function orderReport(orders: readonly Order[]): Reply {
  const listed = orders.slice(0, MAX_CHOICES);
  const summaries = summariesOf(listed);
  return {
    template: 'order_status',
    orders: listed.map((order, at) => ({
      ...(summaries[at] ?? summaryOf(order)),
      shipments: order.shipments.map((shipment) => whereaboutsOf(shipment, order)),
      unsent: unsentOf(order),
    })),
  };
}

function whereaboutsOf(shipment: Shipment, order: Order): Whereabouts {
  const { kind, carrier, trackingNumber, trackingUrl, promisedBy, items } = shipment;
  return {
    kind,
    carrier,
    trackingNumber,
    trackingUrl,
    promisedBy,
    items: items && namedIn(order, items),
    last: lastTracked(shipment),
  };
}

function unsentOf(order: Order): ItemName[] | undefined {
  const parcels = order.shipments.filter(({ kind }) => kind === 'original');
  if (parcels.length === 0 || !isUnsent(order)) return undefined;
  const sent = countBySku(parcels.flatMap(({ items }) => items ?? order.items));
  const left = [...countBySku(order.items)]
    .map(([sku, quantity]) => ({ sku, quantity: quantity - (sent.get(sku) ?? 0) }))
    .filter(({ quantity }) => quantity > 0);
  return left.length > 0 ? namedIn(order, left) : undefined;
}

/** Redress's refunds, outside ones, and returns that are awaited. */
export function refundReport({ orders, charges }: Evidence, named: readonly Order[]): Reply {
  const isAskedAbout = ({ orderId }: { orderId?: string }): boolean =>
    named.length === 0 || named.some(({ id }) => id === orderId);
  // The refund of a duplicate names no order, though its charge may.
  const refunds = charges.flatMap((charge) =>
    charge.refunds.map((refund) => ({ ...refund, orderId: refund.orderId ?? charge.orderId })),
  );
  const outside = charges.flatMap(({ outsideRefunds, orderId, currency }) =>
    outsideRefunds.map(({ amount }) => ({ orderId, amount, currency })),
  );
  const returning = orders.filter(({ status }) => status === 'RETURN_REQUESTED').slice(0, MAX_CHOICES);
  return {
    template: 'refund_status',
    refunds: refunds.filter(isAskedAbout).slice(0, MAX_CHOICES),
    outsideRefunds: outside.filter(isAskedAbout).slice(0, MAX_CHOICES),
    orders: summariesOf(named.length > 0 ? named : returning),
  };
}
