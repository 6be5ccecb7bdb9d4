// What the gateway's books may show.
import { ClaimDenied, MINUTE, OutsideRefundBooked, QuoteIssued, totalOf } from '@redress/contracts';
import { RefundAttempted } from '@redress/payments/events';
import { type Booking, type Call, isLive } from '../outside/books';
import { type Aftermath, offerIdOf, quoteOf } from './aftermath';

/** A look-up counts only if the call follows it this closely. */
const LOOK_UP_LASTS = MINUTE;

/** No gateway pays on condition that nothing has changed, so a refund that follows the look-up cannot be seen. */
function cameAfterLookUp({ books, cluster }: Aftermath, outside: Booking, call: Call): boolean {
  if (Date.parse(outside.createdAt) >= call.sentAt) return true;
  const lookUps = call.lookUps.get(outside.charge.id) ?? [];
  // Another charge's own worker may have read it again since. That reading counts once it is stored.
  const isNews =
    outside.charge.id !== call.refund.paymentId &&
    cluster.payments.log
      .all(OutsideRefundBooked)
      .some(({ data, position }) => data.gatewayId === outside.id && position >= call.logLength);
  return (isNews ? lookUps : lookUps.slice(0, 1)).some(
    ({ at, booked }) => call.sentAt - at <= LOOK_UP_LASTS && books.refunds.indexOf(outside) >= booked,
  );
}

export function* neverTwice({ shop, books, payouts, rollback }: Aftermath): Iterable<string> {
  const ours = books.refunds.filter(({ call }) => call);
  for (const booking of ours)
    if (ours.find(({ refundId }) => refundId === booking.refundId) !== booking)
      yield `${booking.id} pays ${booking.refundId ?? ''} a second time.`;

  for (const { id, charges } of shop.purchases) {
    const live = payouts
      .filter(({ booking }) => isLive(booking) && booking.charge.orderId === id)
      // What a forgotten refund was for is the manager's to judge, once she has been shown it.
      .filter(({ quote }) => !(rollback && quote.exceptionFor.includes('refunded_outside')));
    const forGoods = live.filter(({ quote }) => quote.reason !== 'DUPLICATE_CHARGE');
    const paidFor = totalOf(forGoods.map(({ booking }) => booking));
    const asDuplicates = totalOf(live.map(({ booking }) => booking)) - paidFor;
    if (asDuplicates > totalOf(charges.filter(({ isDuplicate }) => isDuplicate)))
      yield `${asDuplicates} was refunded as duplicate charges on ${id}, which is more than was charged twice.`;
  }
}

export function* neverTooMuch(aftermath: Aftermath): Iterable<string> {
  const { books } = aftermath;
  for (const call of books.overdrafts) {
    const { id, paymentId } = call.refund;
    const outside = books.refundsOf(paymentId).filter((booking) => !booking.call);
    if (!outside.some((booking) => cameAfterLookUp(aftermath, booking, call)))
      yield `${id} asked for more than ${paymentId} had left.`;
  }
}

export function* outsideRefundsStop(aftermath: Aftermath): Iterable<string> {
  const { books, payouts, granted } = aftermath;
  for (const { booking, call, quote, facts } of payouts) {
    const known = facts.charges
      .flatMap(({ outsideRefunds }) => outsideRefunds)
      .map(({ gatewayId }) => gatewayId);
    const earlier = books.refunds
      .slice(0, books.refunds.indexOf(booking))
      .filter((other) => !other.call && isLive(other) && other.charge.orderId === booking.charge.orderId);
    for (const outside of earlier) {
      if (!known.includes(outside.id)) {
        if (!cameAfterLookUp(aftermath, outside, call))
          yield `${booking.id} was paid after the outside refund ${outside.id}, which its quote did not know.`;
      } else if (quote.reason !== 'DUPLICATE_CHARGE' && !granted.has(offerIdOf(quote)))
        yield `${booking.id} was paid after the outside refund ${outside.id}, with no manager's grant.`;
    }
  }
}

export function* intentBeforeEffect({ books, quotes, cluster }: Aftermath): Iterable<string> {
  const attempts = cluster.payments.log.all(RefundAttempted);
  for (const [i, call] of books.calls.entries()) {
    const { id, paymentId, amount } = call.refund;
    const stored = attempts.filter(({ data, position }) => data.refundId === id && position < call.logLength);
    const made = books.calls.slice(0, i + 1).filter(({ refund }) => refund.id === id);
    if (stored.length < made.length) yield `${id} was sent before its attempt was stored.`;
    const part = quoteOf(quotes, call)?.quote.refunds.find(({ refundId }) => refundId === id);
    if (part?.paymentId !== paymentId || part.amount !== amount) yield `${id} was sent as no quote names it.`;
  }
}

/** A second ruling would reopen a quote that has been paid, and free what it took. */
export function* oneRulingPerClaim({ cluster: { policy } }: Aftermath): Iterable<string> {
  const ruled = new Set<string>();
  for (const { data, position } of [...policy.log.all(QuoteIssued), ...policy.log.all(ClaimDenied)]) {
    if (policy.log.isLost(position)) continue;
    if (ruled.has(data.claimId)) yield `Policy ruled on ${data.claimId} twice.`;
    ruled.add(data.claimId);
  }
}
