// A quote against what the customer's other quotes have taken.
import type { AmountByCurrency, Quote, QuotedItem, QuotedRefund } from '@redress/contracts';
import { DAY_MS, isLostOutsideWindow, sum, unitsOf, type Basis } from './evidence';
import { pricesOf } from './prices';

/** All that is kept of a quote once it holds its entitlements. */
export interface Taken extends Pick<Quote, 'id' | 'orderId' | 'shipping' | 'amount' | 'currency'> {
  at: number;
  items: Omit<QuotedItem, 'name'>[];
  parts: QuotedRefund[];
  /** Those that have not failed. */
  refundIds: string[];
}

export function takenOf(
  { id, orderId, shipping, amount, currency, items, refunds }: Quote,
  at: number,
): Taken {
  const unnamed = items.map((item) => ({ sku: item.sku, quantity: item.quantity, amount: item.amount }));
  const refundIds = refunds.map(({ refundId }) => refundId);
  return { id, orderId, shipping, amount, currency, at, items: unnamed, parts: refunds, refundIds };
}

export const onOrder = ({ orderId }: Quote, taken: Taken[]): Taken[] =>
  taken.filter((each) => orderId !== undefined && each.orderId === orderId);

/** What the quote would pay a second time, if anything. */
export function takenTwice({ quote, facts: { order } }: Basis, taken: Taken[]): string | undefined {
  if (quote.reason === 'DUPLICATE_CHARGE') {
    const charges = [
      quote.duplication?.originalPaymentId,
      ...quote.refunds.map(({ paymentId }) => paymentId),
    ];
    return taken.some(({ parts }) => parts.some(({ paymentId }) => charges.includes(paymentId)))
      ? 'One of the two charges'
      : undefined;
  }
  const earlier = onOrder(quote, taken);
  if (!order || earlier.length === 0) return undefined;
  const units = [...earlier.flatMap((each) => each.items), ...quote.items];
  const item = quote.items.find(({ sku }) => unitsOf(sku, units) > unitsOf(sku, order.items));
  if (item) return `Item ${item.sku}`;
  const shipping = earlier.reduce((total, each) => total + each.shipping, 0);
  const isFeeSpent =
    quote.reason === 'LATE_DELIVERY' ? shipping > 0 : shipping + quote.shipping > pricesOf(order).shipping;
  if (quote.shipping > 0 && isFeeSpent) return 'The shipping fee';
  return sum(earlier) + quote.amount > order.total ? 'Part of the order' : undefined;
}

/** Why the quote needs a manager, whatever it says of itself. */
export function groundForException(basis: Basis, taken: Taken[]): string | undefined {
  const { quote, facts, rulebook } = basis;
  if (rulebook.mode === 'review') return 'the shop was in review mode';
  if (quote.reason === 'DUPLICATE_CHARGE') return undefined;
  if (isLostOutsideWindow(basis)) return 'the window had closed';
  if (onOrder(quote, taken).length >= rulebook.maxRefundsPerOrder)
    return 'the order had been refunded before';
  if (facts.charges.some(({ outsideRefunds }) => sum(outsideRefunds) > 0))
    return 'the order had an outside refund';
  return quote.reason === 'CANCEL' && facts.order?.fulfilment === 'CANCELLED'
    ? 'the shop had already cancelled the order'
    : undefined;
}

/** A limit that does not state a currency allows none of it. */
export const isOver = (limit: AmountByCurrency | undefined, currency: string, amount: number): boolean =>
  limit !== undefined && amount > (limit[currency] ?? 0);

/** `dayTotal` is absent where the quote was never counted against its day. */
export function capPassed(
  { quote, rulebook: { caps }, quotedAt }: Basis,
  taken: Taken[],
  dayTotal?: number,
): string | undefined {
  const { currency, amount } = quote;
  const recent = taken.filter(
    (each) => each.currency === currency && quotedAt - each.at <= caps.perCustomerDays * DAY_MS,
  );
  if (isOver(caps.perRefund, currency, amount)) return 'one refund';
  if (isOver(caps.perCustomer, currency, sum(recent) + amount)) return 'one customer';
  return isOver(caps.perDay, currency, dayTotal ?? Infinity) ? 'one day' : undefined;
}
