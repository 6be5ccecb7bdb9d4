import type { OrderStatus, OrderSummary, Whereabouts } from '@redress/contracts';
import type { TemplateName } from '../templates/defaults';
import { phrase, type Phrase } from '../templates/phrase';
import type { Statement } from './framing';
import { itemsOf, listed, onDay, when } from './phrases';

const STATUS_WORDS = {
  PENDING: 'status_pending',
  PROCESSING: 'status_processing',
  SHIPPED: 'status_shipped',
  DELIVERED: 'status_delivered',
  CANCELLED: 'status_cancelled',
  RETURN_REQUESTED: 'status_return_requested',
  PARTIALLY_REFUNDED: 'status_partially_refunded',
  REFUNDED: 'status_refunded',
} as const satisfies Record<OrderStatus, TemplateName>;

const MOST_NAMED = 6;

/** A trade order has hundreds of lines, and a few are enough to know it by. */
const firstFew = (names: readonly string[]): string =>
  names.length > MOST_NAMED ? `${names.slice(0, MOST_NAMED).join(', ')}, …` : listed(names);

export const described = ({
  id,
  items,
  status,
}: OrderSummary): { order: string; items: string; status: Phrase } => ({
  order: id,
  items: firstFew([...new Set(items.map(({ name }) => name))]),
  status: phrase(STATUS_WORDS[status]),
});

/** Repeats the records, and forecasts nothing. */
export function orderStatus(orders: readonly OrderSummary[]): Statement {
  const reports = orders.flatMap((order) => [
    standing(order),
    ...(order.shipments ?? []).flatMap((shipment) => whereabouts(shipment, order)),
  ]);
  return {
    body: [...(reports.length > 0 ? reports : [phrase('order_status_none')]), phrase('order_status_closing')],
  };
}

function standing(order: OrderSummary): Phrase {
  return order.unsent?.length
    ? phrase('order_status_partly_sent', { order: order.id, items: itemsOf({ items: order.unsent }) })
    : phrase('order_status', described(order));
}

function whereabouts(shipment: Whereabouts, { status }: OrderSummary): Phrase[] {
  const { promisedBy, last, trackingNumber, trackingUrl } = shipment;
  const isOver = last?.status === 'delivered' || last?.status === 'lost' || status === 'CANCELLED';
  return [
    lastWord(shipment),
    ...(promisedBy === undefined || isOver ? [] : [phrase('tracking_due', { time: when(promisedBy) })]),
    ...(trackingNumber === undefined ? [] : [phrase('tracking_number', { tracking: trackingNumber })]),
    ...(trackingUrl === undefined ? [] : [phrase('tracking_link', { link: trackingUrl })]),
  ];
}

function lastWord({ kind, carrier, items, last }: Whereabouts): Phrase {
  const parcel = phrase(`parcel_${kind}`);
  const about = {
    parcel: items ? phrase('parcel_holding', { parcel, items: itemsOf({ items }) }) : parcel,
    carrier: carrier ?? phrase('carrier_unnamed'),
  };
  if (!last) return phrase('tracking_none', about);
  const said = last.status === 'in_transit' ? (last.detail ?? last.status) : last.status;
  if (!last.assumed || last.status === 'lost')
    return phrase(`tracking_${said}`, { ...about, time: when(last.at) });
  const state = phrase(last.status === 'delivered' ? 'estimate_delivered' : 'estimate_sent');
  return phrase('tracking_estimated', { ...about, state, time: onDay(last.at) });
}
