// A quote against what was paid, and against what the customer's other quotes have taken.
import type { AmountByCurrency, Order, Quote, Units } from '@redress/contracts';
import { DAY_MS, isLostOutsideWindow, sum, unitsOf, type Basis } from './evidence';

/** All that is kept of a quote once it holds its entitlements. */
export interface Taken extends Pick<Quote, 'id' | 'orderId' | 'shipping' | 'amount' | 'currency'> {
  at: number;
  units: Units[];

  paymentIds: string[];
  /** Those that have not failed. */
  refundIds: string[];
}

export function takenOf(
  { id, orderId, shipping, amount, currency, items, refunds }: Quote,
  at: number,
): Taken {
  const units = items.map(({ sku, quantity }) => ({ sku, quantity }));
  const paymentIds = refunds.map(({ paymentId }) => paymentId);
  const refundIds = refunds.map(({ refundId }) => refundId);
  return { id, orderId, shipping, amount, currency, at, units, paymentIds, refundIds };
}

const onOrder = ({ orderId }: Quote, taken: Taken[]): Taken[] =>
  taken.filter((each) => orderId !== undefined && each.orderId === orderId);

/** The most that a price can have cost: its share of the tax, rounded up, and no discount. */
function withTax(price: number, order: Order): number {
  const goods = order.items.reduce((total, { unitPrice, quantity }) => total + unitPrice * quantity, 0);
  const taxed = Math.min(goods, goods - order.discount + order.shipping.fee);
  if (order.taxIncluded === true) return price;
  return price + (taxed > 0 ? Math.min(order.tax, Math.ceil((order.tax * price) / taxed) + 1) : order.tax);
}

/** Upper bounds only: how a discount is shared out to the cent is Policy's to say. */
export function isOverpriced({ quote, facts: { order }, rulebook }: Basis): boolean {
  if (sum(quote.refunds) !== quote.amount) return true;
  if (!order || quote.reason === 'DUPLICATE_CHARGE') return false;
  const lateLimit = rulebook.rules.LATE_DELIVERY?.maxRefund[quote.currency] ?? 0;
  return (
    quote.currency !== order.currency ||
    quote.amount > Math.min(order.total, sum(quote.items) + quote.shipping) ||
    quote.shipping > withTax(order.shipping.fee, order) ||
    (quote.reason === 'LATE_DELIVERY' && quote.amount > Math.min(lateLimit, quote.shipping)) ||
    quote.items.some(({ sku, quantity, amount }) => {
      const prices = order.items.filter((item) => item.sku === sku).map(({ unitPrice }) => unitPrice);
      return amount > quantity * (withTax(Math.max(0, ...prices), order) + 1);
    })
  );
}

/** What the quote would pay a second time, if anything. */
export function takenTwice({ quote, facts: { order } }: Basis, taken: Taken[]): string | undefined {
  if (quote.reason === 'DUPLICATE_CHARGE') {
    const charges = [
      quote.duplication?.originalPaymentId,
      ...quote.refunds.map(({ paymentId }) => paymentId),
    ];
    return taken.some(({ paymentIds }) => paymentIds.some((id) => charges.includes(id)))
      ? 'One of the two charges'
      : undefined;
  }
  const earlier = onOrder(quote, taken);
  if (!order || earlier.length === 0) return undefined;
  const units = [...earlier.flatMap((each) => each.units), ...quote.items];
  const item = quote.items.find(({ sku }) => unitsOf(sku, units) > unitsOf(sku, order.items));
  if (item) return `Item ${item.sku}`;
  const shipping = earlier.reduce((total, each) => total + each.shipping, 0);
  const isFeeSpent =
    quote.reason === 'LATE_DELIVERY'
      ? shipping > 0
      : shipping + quote.shipping > withTax(order.shipping.fee, order);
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
