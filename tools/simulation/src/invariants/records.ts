// What the services say, against what happened.
import { ConsentWithdrawn, RefundAuthorized, ShopActionAuthorized, totalOf } from '@redress/contracts';
import { MessageAdded, TicketClosed } from '@redress/customer/events';
import { RefundApplied } from '@redress/orders/events';
import { isLive } from '../outside/books';
import type { Aftermath } from './aftermath';

export function* ledgerAgrees({ books, ledger }: Aftermath): Iterable<string> {
  for (const { id, refundId, amount, status } of books.refunds) {
    const line = ledger.find((each) => each.id === (refundId ?? id));
    // With its webhook lost, an outside refund is found only when its charge is next read.
    if (!line && refundId === undefined) continue;
    if (line?.status !== status || line.amount !== amount)
      yield `${id} has ${status} at the gateway, and is ${line?.status ?? 'missing'} in the ledger.`;
  }
  for (const { id, status, gatewayId } of ledger) {
    const isPaid = status === 'pending' || status === 'succeeded';
    if (isPaid && !books.refunds.some((booking) => booking.id === gatewayId))
      yield `${id} is ${status} in the ledger, and the gateway never made it.`;
  }
}

export function* countedOnce({ ledger }: Aftermath): Iterable<string> {
  const ids = ledger.filter(isLive).flatMap(({ gatewayId }) => gatewayId ?? []);
  for (const [at, id] of ids.entries()) if (ids.indexOf(id) !== at) yield `The ledger counts ${id} twice.`;
}

export function* gatewayFirst({ books, payouts, orders, cluster }: Aftermath): Iterable<string> {
  for (const { data, at } of cluster.orders.log.all(RefundApplied)) {
    const booking = books.refunds.find(({ id, refundId = id }) => refundId === data.refundId);
    if (!booking || Date.parse(booking.createdAt) > at)
      yield `An order counted ${data.refundId} before the gateway had accepted it.`;
  }
  for (const { id, status, total } of orders) {
    const refunded = totalOf(books.refunds.filter((each) => isLive(each) && each.charge.orderId === id));
    if ((status === 'REFUNDED' && refunded < total) || (status === 'PARTIALLY_REFUNDED' && refunded === 0))
      yield `${id} reads ${status}, and the gateway has refunded ${refunded} of ${total}.`;
    // What an edit gives back has left the order's total, so the order does not read as refunded.
    const paid = payouts.filter(
      ({ booking, quote }) => isLive(booking) && quote.orderId === id && quote.remedy !== 'order_edit',
    );
    if (
      paid.length > 0 &&
      !['REFUNDED', 'PARTIALLY_REFUNDED', 'RETURN_REQUESTED', 'CANCELLED'].includes(status)
    )
      yield `${id} was refunded, and still reads ${status}.`;
    if (paid.some(({ quote }) => quote.reason === 'CANCEL') && status !== 'CANCELLED')
      yield `${id} was refunded as cancelled, and reads ${status}.`;
  }
}

export function* trueWords({
  books,
  payouts,
  deeds,
  cases,
  cluster: { customer },
}: Aftermath): Iterable<string> {
  const told = cases.flatMap(({ refunds }) => refunds);
  for (const { booking } of payouts) {
    const status = told.find(({ id }) => id === booking.refundId)?.status;
    if (status !== booking.status)
      yield `${booking.id} has ${booking.status}, and its case says ${status ?? 'nothing'}.`;
  }
  for (const { id, gatewayId } of told)
    if (gatewayId !== undefined && !books.refunds.some(({ refundId }) => refundId === id))
      yield `A customer has a receipt for ${id}, which the gateway never made.`;

  for (const { id, remedy, status } of cases.flatMap(({ offers = [] }) => offers))
    if (
      status === 'done' &&
      remedy !== 'refund' &&
      remedy !== 'cancellation' &&
      !deeds.some(({ quote }) => quote.id === id)
    )
      yield `A customer sees ${id} as done, and the shop never did it.`;

  const messages = customer.log.all(MessageAdded);
  for (const { data: withdrawal } of customer.log.all(ConsentWithdrawn)) {
    if (withdrawal.byStaff) continue;
    const wasTold = messages.some(
      ({ data }) =>
        data.caseId === withdrawal.caseId &&
        data.templates?.some((name) => name.endsWith('too_late_to_withdraw')),
    );
    if (!wasTold && [...payouts, ...deeds].some(({ quote }) => quote.id === withdrawal.quoteId))
      yield `${withdrawal.quoteId} was withdrawn and carried out, and the customer never heard that they were too late.`;
  }
}

export function* noDeadEnds({
  cases,
  books,
  deeds,
  cluster: { customer, policy },
}: Aftermath): Iterable<string> {
  for (const { id, status } of cases)
    if (status !== 'resolved' && status !== 'handed_off') yield `${id} is still ${status}.`;

  const closings = customer.log.all(TicketClosed);
  const isWithPerson = (caseId: string, since: number): boolean =>
    cases.some(({ id, status }) => id === caseId && status === 'handed_off') ||
    closings.some((closing) => closing.caseId === caseId && closing.at >= since);
  for (const { data, at } of policy.log.all(ShopActionAuthorized))
    if (!deeds.some(({ action }) => action.id === data.action.id) && !isWithPerson(data.caseId, at))
      yield `${data.action.id} was authorized, is not carried out, and reached no person.`;
  for (const {
    data: { caseId, quote },
    at,
  } of policy.log.all(RefundAuthorized)) {
    const isPaid = quote.refunds.every(({ refundId }) =>
      books.refunds.some((booking) => booking.refundId === refundId && isLive(booking)),
    );
    if (!isPaid && !isWithPerson(caseId, at))
      yield `${quote.id} was authorized, is not paid, and reached no person.`;
  }
}
