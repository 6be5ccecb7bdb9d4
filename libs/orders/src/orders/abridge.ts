import {
  MAX_RECORDS_BYTES,
  bytesOf,
  compareTimes,
  firstThatFit,
  type Order,
  type OrderList,
  type TrackingEvent,
} from '@redress/contracts';

/** The first and the last event of each status, which is all that says when a parcel came and where it is. */
function milestonesOf(events: readonly TrackingEvent[]): TrackingEvent[] {
  const inOrder = events.toSorted((a, b) => compareTimes(a.at, b.at));
  const statuses = inOrder.map(({ status }) => status);
  return inOrder.filter(
    ({ status }, at) => at === statuses.indexOf(status) || at === statuses.lastIndexOf(status),
  );
}

const withMilestonesOnly = (order: Order): Order => ({
  ...order,
  shipments: order.shipments.map((shipment) => ({ ...shipment, events: milestonesOf(shipment.events) })),
});

const fitsWhole = (orders: readonly Order[], maxBytes: number): boolean => {
  const leading = firstThatFit(orders, maxBytes);
  return leading.length === orders.length && bytesOf(leading) <= maxBytes;
};

/** An order that is asked for alone is most likely one of many, so it gets less room. */
const MAX_LONE_ORDER_BYTES = MAX_RECORDS_BYTES / 10;

/** Fits orders into one answer. Most customers' fit as they are. */
export function abridge(all: Order[]): OrderList {
  if (fitsWhole(all, all.length === 1 ? MAX_LONE_ORDER_BYTES : MAX_RECORDS_BYTES)) return { orders: all };
  const orders = firstThatFit(all.map(withMilestonesOnly), MAX_RECORDS_BYTES);
  return { orders, omitted: all.slice(orders.length).map(({ id }) => id) };
}
