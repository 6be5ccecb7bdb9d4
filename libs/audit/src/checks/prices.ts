// What each part of an order cost. The arithmetic is the audit's own, so a fault in Policy's cannot hide here.
import type { Order } from '@redress/contracts';

export interface Lot {
  quantity: bigint;
  cost: bigint;
}

export interface Prices {
  /** By SKU, in the order of their first lines. */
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
function apportion(amount: bigint, weights: readonly bigint[]): bigint[] {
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

/** The discount comes off the goods first and then off the fee. Tax on top follows what is left of each. */
export function pricesOf({ items, shipping, discount, tax, taxIncluded }: Order): Prices {
  const lots = new Map<string, Lot>();
  for (const { sku, quantity, unitPrice } of items) {
    const lot = lots.get(sku) ?? { quantity: 0n, cost: 0n };
    lot.quantity += exact(quantity);
    lot.cost += exact(quantity) * exact(unitPrice);
    lots.set(sku, lot);
  }
  const costs = (): bigint[] => [...lots.values()].map(({ cost }) => cost);
  function adjust(sign: bigint, amount: bigint): void {
    const shares = apportion(amount, costs());
    for (const [index, lot] of [...lots.values()].entries()) lot.cost += sign * (shares[index] ?? 0n);
  }

  const listed = total(costs());
  const goods = less(listed, exact(discount));
  const fee = exact(shipping.fee) - less(exact(discount), listed);
  const onTop = taxIncluded === true ? 0n : exact(tax);
  const onGoods = goods + fee === 0n ? fractionOf(onTop, 1n, 2n) : fractionOf(onTop, goods, goods + fee);
  adjust(-1n, listed - goods);
  adjust(1n, onGoods);
  return { lots, shipping: fee + onTop - onGoods };
}

/** To the nearest minor unit, with a half rounded up. */
export const fractionOf = (amount: bigint, part: bigint, whole: bigint): bigint =>
  (2n * amount * part + whole) / (2n * whole);
