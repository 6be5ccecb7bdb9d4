// Every figure of a quote, worked out again to the minor unit.
import { awaitsImport, type Charge, type Order } from '@redress/contracts';
import { HOUR_MS, isForGoods, sum, unitsOf, type Basis } from './basis';
import { heldOfOrder, takesTheLastGoods } from './entitlements';
import { addLine, asSent, firstDifference, statedIn, type Figures } from './figures';
import { exact, fractionOf, least, less, pricesOf, total, type Lot, type Prices } from './prices';
import { swappedIn } from './swaps';
import type { Taken } from './taken-quotes';

/** The first figure of the quote that its facts and rulebook do not give, as a sentence. */
export function wrongFigure(basis: Basis, taken: Taken[]): string | undefined {
  const { quote, facts } = basis;
  const against = (due: Figures): string | undefined =>
    firstDifference('The quote', statedIn(quote), 'its facts and rulebook', due);
  if (quote.reason === 'CHANGE_ADDRESS') return against(new Map());
  const kept = facts.charges.find(({ id }) => id === quote.duplication?.originalPaymentId);
  const source = quote.reason === 'DUPLICATE_CHARGE' ? kept : facts.order;
  // A quote without its record is judged as lacking evidence.
  if (!source) return undefined;
  if (quote.currency !== source.currency)
    return `The quote is in ${quote.currency}, and was paid for in ${source.currency}.`;
  return against('items' in source ? dueOnOrder(source, basis, taken) : dueOnRepeats(source, basis, taken));
}

function dueOnOrder(order: Order, basis: Basis, taken: Taken[]): Figures {
  const { quote, facts, staffClaim } = basis;
  const earlier = heldOfOrder(basis, taken);
  const left = leftOf(order, earlier);
  const figures: Figures = new Map();
  const covered = new Map<string, Lot>();
  for (const [sku, lot] of left.lots) {
    const quantity = unitsCovered(basis, order, sku, lot.quantity);
    const cost = fractionOf(lot.cost, quantity, lot.quantity);
    addLine(figures, sku, quantity, cost);
    covered.set(sku, { ...lot, quantity, cost });
  }
  const sendsGoods = quote.remedy !== undefined && quote.remedy !== 'store_credit';
  const shipping = sendsGoods ? 0n : shippingDue(basis, left.shipping, earlier);
  const goodwill = quote.reason === 'GOODWILL' ? exact(staffClaim?.amount ?? 0) : 0n;
  const owed = costOf(covered) + shipping + goodwill;

  const rooms = facts.charges
    .filter(({ orderId, currency }) => orderId === order.id && currency === order.currency)
    .filter((charge) => !awaitsImport(charge))
    .sort((a, b) => Date.parse(a.capturedAt) - Date.parse(b.capturedAt) || (a.id < b.id ? -1 : 1))
    .map((charge) => ({ id: charge.id, room: roomOn(charge, taken) }));
  const unspent = less(exact(order.total), total(earlier.map(({ worth }) => exact(worth))));
  // What was given as goods or credit has used up the charges too, and no refund shows it.
  const inKind = total(earlier.map((each) => less(exact(each.worth), exact(sum(each.parts)))));
  const worth = least(least(owed, unspent), less(total(rooms.map(({ room }) => room)), inKind));

  // Money can be given in part, and goods cannot.
  const sent = sendsGoods && worth === owed ? sentFor(covered, order, basis) : new Map<string, Lot>();
  for (const [sku, { quantity, cost }] of sent) addLine(figures, asSent(sku), quantity, cost);
  const credit = quote.remedy === 'store_credit' ? worth : 0n;
  const amount = less(worth - credit, costOf(sent));
  figures
    .set('shipping', shipping)
    .set('the amount', amount)
    .set('the credit', credit)
    .set('the balance due', less(costOf(sent), worth))
    .set('the deduction', owed - worth);
  let older = 0n;
  for (const { id, room } of rooms) {
    figures.set(`charge ${id}`, least(room, less(amount, older)));
    older += room;
  }
  return figures;
}

const costOf = (lots: Map<string, Lot>): bigint => total([...lots.values()].map(({ cost }) => cost));

const sentFor = (covered: Map<string, Lot>, order: Order, basis: Basis): Map<string, Lot> =>
  basis.quote.remedy === 'reshipment' ? covered : swappedIn(order, basis, costOf(covered));

function leftOf(order: Order, earlier: Taken[]): Prices {
  const prices = pricesOf(order);
  for (const { items, shipping } of earlier) {
    prices.shipping = less(prices.shipping, exact(shipping));
    for (const { sku, quantity, amount } of items) {
      const lot = prices.lots.get(sku);
      if (!lot) continue;
      lot.quantity = less(lot.quantity, exact(quantity));
      lot.cost = less(lot.cost, exact(amount));
    }
  }
  return prices;
}

/** Where the customer picks the units, the quote says which, and the evidence is checked for just those. */
function unitsCovered({ quote: { reason, items } }: Basis, order: Order, sku: string, left: bigint): bigint {
  if (reason === 'CANCEL') return left;
  if (reason === 'LATE_DELIVERY' || reason === 'GOODWILL' || !isForGoods(sku, order)) return 0n;
  return least(exact(unitsOf(sku, items)), left);
}

function shippingDue(basis: Basis, left: bigint, earlier: Taken[]): bigint {
  const { quote, rulebook } = basis;
  switch (quote.reason) {
    case 'LATE_DELIVERY':
      return least(left, exact(rulebook.rules.LATE_DELIVERY?.maxRefund[quote.currency] ?? 0));
    case 'CANCEL':
      return left;
    case 'DEFECTIVE':
    case 'NOT_RECEIVED':
    case 'REPLACEMENT_LOST':
    case 'MISSING_ITEM':
    case 'WRONG_ITEM': {
      // A customer who was sent other goods has had a delivery for the fee.
      const keepsGoods = earlier.some(({ remedy }) => remedy === 'exchange' || remedy === 'reshipment');
      return !keepsGoods && takesTheLastGoods(basis, earlier) ? left : 0n;
    }
    case 'CHANGED_MIND':
    case 'DUPLICATE_CHARGE':
    case 'CHANGE_ORDER':
    case 'CHANGE_ADDRESS':
    case 'GOODWILL':
      return 0n;
  }
}

/** Redress's own refunds count by their quotes, since the ledger may not have heard of them yet. */
function roomOn({ id, amount, outsideRefunds }: Charge, taken: Taken[]): bigint {
  const ours = taken.flatMap(({ parts }) => parts.filter(({ paymentId }) => paymentId === id));
  return less(exact(amount), exact(sum(outsideRefunds) + sum(ours)));
}

/** Each repeat goes back whole. */
function dueOnRepeats(kept: Charge, basis: Basis, taken: Taken[]): Figures {
  const named = basis.facts.charges.filter(({ id }) =>
    basis.quote.refunds.some(({ paymentId }) => paymentId === id),
  );
  const omitted = basis.facts.charges.find((charge) => isPlainlyOwedToo(charge, kept, named, basis, taken));
  const repeats = omitted ? [...named, omitted] : named;
  const figures: Figures = new Map(repeats.map(({ id, amount }) => [`charge ${id}`, exact(amount)]));
  return figures.set('the amount', total([...figures.values()]));
}

/** A repeat that leaves any doubt is for a person, so a quote may leave it out. */
function isPlainlyOwedToo(
  charge: Charge,
  kept: Charge,
  named: Charge[],
  { facts, rulebook }: Basis,
  taken: Taken[],
): boolean {
  if (charge === kept || named.includes(charge)) return false;
  const { orderId, currency } = kept;
  const apart = Date.parse(charge.capturedAt) - Date.parse(kept.capturedAt);
  const isPlainRepeat =
    (['amount', 'currency', 'descriptionDigest'] as const).every((term) => charge[term] === kept[term]) &&
    apart >= 0 &&
    apart < (rulebook.rules.DUPLICATE_CHARGE?.withinHours ?? 0) * HOUR_MS &&
    [charge, ...named].every((each) => each.orderId === orderId) &&
    // Stripe names one payment both as an intent and as a charge.
    charge.id.startsWith('pi_') === kept.id.startsWith('pi_') &&
    charge.disputed !== true &&
    charge.refunds.length === 0 &&
    roomOn(charge, taken) === exact(charge.amount);
  if (!isPlainRepeat || orderId === undefined) return isPlainRepeat;

  const goneAsRepeats = taken.filter((each) => each.orderId === undefined).flatMap(({ parts }) => parts);
  const staying = facts.charges
    .filter((each) => each.orderId === orderId && each.currency === currency)
    .filter((each) => each !== charge && !named.includes(each))
    .filter(({ id }) => !goneAsRepeats.some(({ paymentId }) => paymentId === id));
  const paid = sum(staying) - sum(staying.flatMap(({ outsideRefunds }) => outsideRefunds));
  return paid >= (facts.orderTotals?.find((order) => order.orderId === orderId)?.total ?? Infinity);
}
