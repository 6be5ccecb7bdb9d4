// What each part of an order cost. The arithmetic is the audit's own, so a fault in Policy's cannot hide here.
import type { Order, OrderItem } from '@redress/contracts';

type PricedOrder = Pick<Order, 'items' | 'shipping' | 'discount' | 'tax' | 'taxIncluded'>;

export interface Lot {
  quantity: bigint;
  listPrice: bigint;
  cost: bigint;
}

export interface Prices {
  /** The lots by SKU, in the order of their first lines. */
  lots: Map<string, Lot>;
  shipping: bigint;
}

/** The log's reader reports a TypeError as an event of the wrong shape. */
export function exact(value: number): bigint {
  if (!Number.isSafeInteger(value)) throw new TypeError(`${value} is not a whole number`);
  return BigInt(value);
}

export const total = (values: readonly bigint[]): bigint => values.reduce((a, b) => a + b, 0n);
export const least = (a: bigint, b: bigint): bigint => (a < b ? a : b);
export const less = (a: bigint, b: bigint): bigint => (a > b ? a - b : 0n);

/** A part is rounded up if fewer parts rank before it than there are spare cents. A tie goes to the earlier part. */
export function apportion(amount: bigint, weights: readonly bigint[]): bigint[] {
  const counted = total(weights) === 0n ? weights.map(() => 1n) : weights;
  const whole = total(counted);
  const fractions = counted.map((weight) => (amount * weight) % whole);
  const spare = whole === 0n ? 0 : Number(total(fractions) / whole);
  return counted.map((weight, index) => {
    const own = (amount * weight) % whole;
    const isRoundedUp =
      own > 0n &&
      fractions.filter((other, at) => other > own || (other === own && at < index)).length < spare;
    return (amount * weight) / whole + (isRoundedUp ? 1n : 0n);
  });
}

const isGoods = ({ kind }: OrderItem): boolean => kind === undefined || kind === 'goods';

const listPriceOf = (lines: OrderItem[]): bigint =>
  total(lines.map(({ quantity, unitPrice }) => exact(quantity) * exact(unitPrice)));

const stated = (figure: 'discount' | 'tax', lines: OrderItem[]): bigint =>
  total(lines.map((line) => exact(line[figure] ?? 0)));

/** A lot while it is being priced. */
interface Draft extends Lot {
  lines: OrderItem[];
}

const costOfGoods = ({ lines, cost }: Draft): bigint => (lines.some(isGoods) ? cost : 0n);

function charge(drafts: Draft[], sign: bigint, shares: bigint[]): void {
  for (const [index, draft] of drafts.entries()) draft.cost += sign * (shares[index] ?? 0n);
}

/** A discount that no line states comes off the goods that state none, the fee, the other goods, and last the rest. */
function takeOffDiscount(drafts: Draft[], { items, shipping, discount }: PricedOrder): bigint {
  let unstated = exact(discount) - stated('discount', items);
  function takeOff(rooms: bigint[]): void {
    const part = least(unstated, total(rooms));
    charge(drafts, -1n, apportion(part, rooms));
    unstated -= part;
  }
  takeOff(
    drafts.map(({ lines }) =>
      listPriceOf(lines.filter((line) => isGoods(line) && line.discount === undefined)),
    ),
  );
  const fee = less(exact(shipping.fee), unstated);
  unstated = less(unstated, exact(shipping.fee));
  takeOff(drafts.map(costOfGoods));
  takeOff(drafts.map(({ cost }) => cost));
  return fee;
}

/** Tax that no line states follows the goods and the fee that state none, or failing those all the goods. */
function addTax(drafts: Draft[], fee: bigint, { items, shipping, tax }: PricedOrder): bigint {
  const unstated = exact(tax) - exact(shipping.tax ?? 0) - stated('tax', items);
  const silent = drafts.map((draft) =>
    draft.lines.every((line) => line.tax !== undefined) ? 0n : costOfGoods(draft),
  );
  const silentFee = shipping.tax === undefined ? fee : 0n;
  const weights = total(silent) + silentFee > 0n ? silent : drafts.map(costOfGoods);
  const [onGoods = 0n, onFee = 0n] = apportion(unstated, [total(weights), silentFee]);
  charge(drafts, 1n, apportion(onGoods, weights));
  for (const draft of drafts) draft.cost += stated('tax', draft.lines);
  return fee + exact(shipping.tax ?? 0) + onFee;
}

export function pricesOf(order: PricedOrder): Prices {
  const linesBySku = new Map<string, OrderItem[]>();
  for (const line of order.items) linesBySku.set(line.sku, [...(linesBySku.get(line.sku) ?? []), line]);
  const lots = new Map<string, Draft>();
  for (const [sku, lines] of linesBySku) {
    const listPrice = listPriceOf(lines);
    const quantity = total(lines.map((line) => exact(line.quantity)));
    lots.set(sku, { lines, quantity, listPrice, cost: listPrice - stated('discount', lines) });
  }
  const drafts = [...lots.values()];
  const fee = takeOffDiscount(drafts, order);
  return { lots, shipping: order.taxIncluded === true ? fee : addTax(drafts, fee, order) };
}

/** A share to the nearest minor unit, with a half rounded up. */
export const fractionOf = (amount: bigint, part: bigint, whole: bigint): bigint =>
  whole === 0n ? 0n : (2n * amount * part + whole) / (2n * whole);
