// The records that fill a reply.
import { lastTracked, type Order, type OrderSummary, type Reply } from '@redress/contracts';
import type { Evidence } from '../inquiries/inquiry';

/** The most orders or refunds that one reply lists. */
export const MAX_CHOICES = 10;

export const summaryOf = ({ id, status, items }: Order): OrderSummary => ({
  id,
  status,
  items: items.map(({ name }) => ({ name })),
});

/** About the named orders, or else the newest. */
export function orderReport({ orders: all }: Evidence, named: readonly Order[]): Reply {
  const orders = (named.length > 0 ? named : all.slice(0, MAX_CHOICES)).map((order) => ({
    ...summaryOf(order),
    shipments: order.shipments.map((each) => ({
      kind: each.kind,
      carrier: each.carrier,
      promisedBy: each.promisedBy,
      last: lastTracked(each),
    })),
  }));
  return { template: 'order_status', orders };
}

/** About the named orders, or else everything: Redress's refunds, outside ones, and returns that are awaited. */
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
    orders: (named.length > 0 ? named : returning).map(summaryOf),
  };
}
