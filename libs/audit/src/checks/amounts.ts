// Every figure of a quote, worked out again to the minor unit.
import { unnamedPaymentOf, type Charge, type Order, type Quote } from '@redress/contracts';
import { onOrder, type Taken } from './entitlements';
import { HOUR_MS, sum, unitsOf, type Basis } from './evidence';
import { exact, fractionOf, least, less, pricesOf, total, type Prices } from './prices';

/** By the name that a finding gives each. A figure that is absent is zero. */
type Figures = Map<string, bigint>;

/** The first figure of the quote that its facts and rulebook do not give, as a sentence. */
export function wrongFigure(basis: Basis, taken: Taken[]): string | undefined {
  const { quote, facts } = basis;
  const kept = facts.charges.find(({ id }) => id === quote.duplication?.originalPaymentId);
  const isDuplicate = quote.reason === 'DUPLICATE_CHARGE';
  const source = isDuplicate ? kept : facts.order;
  // A quote without its record is judged as lacking evidence.
  if (!source) return undefined;
  if (quote.currency !== source.currency)
    return `The quote is in ${quote.currency}, and was paid for in ${source.currency}.`;
  const due = 'items' in source ? dueOnOrder(source, basis, taken) : dueOnRepeats(source, basis, taken);
  const stated = statedIn(quote);
  for (const name of [...due.keys(), ...stated.keys()]) {
    const [is, shouldBe] = [stated.get(name) ?? 0n, due.get(name) ?? 0n];
    if (is !== shouldBe)
      return `The quote has ${String(is)} for ${name}, where its facts and rulebook give ${String(shouldBe)}.`;
  }
  return undefined;
}

function statedIn({ items, shipping, deducted = 0, amount, refunds }: Quote): Figures {
  const figures: Figures = new Map();
  const add = (name: string, value: number): void => {
    figures.set(name, (figures.get(name) ?? 0n) + exact(value));
  };
  for (const item of items) {
    add(`the units of ${item.sku}`, item.quantity);
    add(`item ${item.sku}`, item.amount);
  }
  add('shipping', shipping);
  add('the deduction', deducted);
  add('the amount', amount);
  for (const refund of refunds) add(`charge ${refund.paymentId}`, refund.amount);
  return figures;
}

function dueOnOrder(order: Order, basis: Basis, taken: Taken[]): Figures {
  const { quote, facts } = basis;
  const earlier = onOrder(quote, taken);
  const left = leftOf(order, earlier);
  const figures: Figures = new Map();
  let owed = 0n;
  let isLast = true;
  for (const [sku, lot] of left.lots) {
    const units = unitsCovered(quote, sku, lot.quantity);
    const cost = units > 0n ? fractionOf(lot.cost, units, lot.quantity) : 0n;
    figures.set(`the units of ${sku}`, units).set(`item ${sku}`, cost);
    owed += cost;
    isLast &&= units === lot.quantity;
  }
  const shipping = shippingDue(basis, left.shipping, isLast);
  owed += shipping;

  const rooms = facts.charges
    .filter(({ orderId, currency }) => orderId === order.id && currency === order.currency)
    .filter(({ id }) => id !== unnamedPaymentOf(order.id))
    .sort((a, b) => Date.parse(a.capturedAt) - Date.parse(b.capturedAt) || (a.id < b.id ? -1 : 1))
    .map((charge) => ({ id: charge.id, room: roomOn(charge, taken) }));
  const unrefunded = less(exact(order.total), exact(sum(earlier)));
  const amount = least(least(owed, unrefunded), total(rooms.map(({ room }) => room)));
  figures
    .set('shipping', shipping)
    .set('the amount', amount)
    .set('the deduction', owed - amount);
  let older = 0n;
  for (const { id, room } of rooms) {
    figures.set(`charge ${id}`, least(room, less(amount, older)));
    older += room;
  }
  return figures;
}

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
function unitsCovered({ reason, items }: Quote, sku: string, left: bigint): bigint {
  if (reason === 'CANCEL') return left;
  return reason === 'LATE_DELIVERY' ? 0n : least(exact(unitsOf(sku, items)), left);
}

function shippingDue({ quote, rulebook }: Basis, left: bigint, isLast: boolean): bigint {
  switch (quote.reason) {
    case 'LATE_DELIVERY':
      return least(left, exact(rulebook.rules.LATE_DELIVERY?.maxRefund[quote.currency] ?? 0));
    case 'DEFECTIVE':
    case 'NOT_RECEIVED':
    case 'REPLACEMENT_LOST':
    case 'CANCEL':
      return isLast ? left : 0n;
    case 'CHANGED_MIND':
    case 'DUPLICATE_CHARGE':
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
