// A quote against what the customer's other quotes have taken.
import type { AmountByCurrency } from '@redress/contracts';
import { isForGoods, unitsOf, worthOf, type Basis } from './basis';
import { pricesOf } from './prices';
import type { Taken } from './taken-quotes';

export const onOrder = ({ quote: { orderId } }: Basis, taken: Taken[]): Taken[] =>
  taken.filter((each) => orderId !== undefined && each.orderId === orderId);

/** The quotes that hold some of the order as the facts show it. An edit that is done has left the order. */
export function heldOfOrder(basis: Basis, taken: Taken[]): Taken[] {
  const actions = basis.facts.order?.shopActions ?? [];
  return onOrder(basis, taken).filter(
    ({ id, remedy }) =>
      remedy !== 'order_edit' || !actions.some(({ quoteId, done }) => quoteId === id && done),
  );
}

/** Only tips and fees are left of the order after this quote. */
export function takesTheLastGoods({ quote, facts: { order } }: Basis, earlier: Taken[]): boolean {
  const gone = [...earlier.flatMap(({ items }) => items), ...quote.items];
  if (!order) return false;
  return order.items.every(
    ({ sku }) => !isForGoods(sku, order) || unitsOf(sku, gone) >= unitsOf(sku, order.items),
  );
}

/** What the quote would make good a second time, if anything. */
export function takenTwice(basis: Basis, taken: Taken[]): string | undefined {
  const {
    quote,
    facts: { order },
  } = basis;
  if (quote.reason === 'CHANGE_ADDRESS') return undefined;
  if (quote.reason === 'DUPLICATE_CHARGE') {
    const charges = [
      quote.duplication?.originalPaymentId,
      ...quote.refunds.map(({ paymentId }) => paymentId),
    ];
    return taken.some(({ parts }) => parts.some(({ paymentId }) => charges.includes(paymentId)))
      ? 'One of the two charges'
      : undefined;
  }
  const earlier = heldOfOrder(basis, taken);
  if (!order || earlier.length === 0) return undefined;
  const units = [...earlier.flatMap((each) => each.items), ...quote.items];
  const item = quote.items.find(({ sku }) => unitsOf(sku, units) > unitsOf(sku, order.items));
  if (item) return `Item ${item.sku}`;
  const shipping = earlier.reduce((total, each) => total + each.shipping, 0);
  const isFeeSpent =
    quote.reason === 'LATE_DELIVERY' ? shipping > 0 : shipping + quote.shipping > pricesOf(order).shipping;
  if (quote.shipping > 0 && isFeeSpent) return 'The shipping fee';
  const spent = earlier.reduce((total, { worth }) => total + worth, 0);
  return spent + worthOf(quote) > order.total ? 'Part of the order' : undefined;
}

/** A limit that does not state a currency allows none of it. */
export const isOver = (limit: AmountByCurrency | undefined, currency: string, amount: number): boolean =>
  limit !== undefined && amount > (limit[currency] ?? 0);

/** `dayTotal` is absent where the quote was never counted against its day. */
export function capPassed(
  { quote, rulebook: { caps } }: Basis,
  spent: number,
  dayTotal?: number,
): string | undefined {
  if (quote.reason === 'CHANGE_ADDRESS') return undefined;
  const [currency, amount] = [quote.currency, worthOf(quote)];
  if (isOver(caps.perRefund, currency, amount)) return 'one remedy';
  if (isOver(caps.perCustomer, currency, spent + amount)) return 'one customer';
  return isOver(caps.perDay, currency, dayTotal ?? Infinity) ? 'one day' : undefined;
}
