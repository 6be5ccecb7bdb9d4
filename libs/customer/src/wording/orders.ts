import type { OrderStatus, OrderSummary, Whereabouts } from '@redress/contracts';
import type { TemplateName } from '../templates/defaults';
import { phrase, type Phrase } from '../templates/phrase';
import type { Statement } from './framing';
import { listed, when } from './phrases';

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

export const described = ({
  id,
  items,
  status,
}: OrderSummary): { order: string; items: string; status: Phrase } => ({
  order: id,
  items: listed([...new Set(items.map(({ name }) => name))]),
  status: phrase(STATUS_WORDS[status]),
});

/** Repeats the records, and forecasts nothing. */
export function orderStatus(orders: readonly OrderSummary[]): Statement {
  const reports = orders.flatMap((order) => [
    phrase('order_status', described(order)),
    ...(order.shipments ?? []).flatMap((shipment) => whereabouts(shipment, order)),
  ]);
  return {
    body: [...(reports.length > 0 ? reports : [phrase('order_status_none')]), phrase('order_status_closing')],
  };
}

function whereabouts({ kind, carrier, promisedBy, last }: Whereabouts, { status }: OrderSummary): Phrase[] {
  const about = { parcel: phrase(`parcel_${kind}`), carrier: carrier ?? phrase('carrier_unnamed') };
  const word = last
    ? phrase(`tracking_${last.status}`, { ...about, time: when(last.at) })
    : phrase('tracking_none', about);
  const isOver = last?.status === 'delivered' || last?.status === 'lost' || status === 'CANCELLED';
  return promisedBy === undefined || isOver
    ? [word]
    : [word, phrase('tracking_due', { time: when(promisedBy) })];
}
