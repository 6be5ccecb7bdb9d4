import { data as iso4217 } from 'currency-codes';

/** Small enough that a sum of thousands of amounts is still an exact integer. */
export const MAX_AMOUNT = 999_999_999_999;

export interface Money {
  /** The amount in minor units. */
  amount: number;
  currency: string;
}

// `Intl` is no source for this: it gives HUF no decimals, a factor of 100 away from the standard.
const DECIMALS = new Map(iso4217.map(({ code, digits }) => [code, digits]));

export const CURRENCIES = [...DECIMALS.keys()];

export const isCurrency = (value: unknown): value is string =>
  typeof value === 'string' && DECIMALS.has(value);

export const isAmount = (value: unknown): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= MAX_AMOUNT;

export function decimalsOf(currency: string): number {
  const decimals = DECIMALS.get(currency);
  if (decimals === undefined) throw new RangeError(`${currency} is not an ISO 4217 currency code`);
  return decimals;
}

/** 8640 USD reads "86.40". The point moves among the digits, so no fraction is ever computed. */
export function formatDecimal({ amount, currency }: Money): string {
  const decimals = decimalsOf(currency);
  const digits = String(Math.abs(amount)).padStart(decimals + 1, '0');
  const point = digits.length - decimals;
  return `${amount < 0 ? '-' : ''}${digits.slice(0, point)}${decimals > 0 ? '.' : ''}${digits.slice(point)}`;
}

/** 8640 USD reads "86.40 USD". */
export const formatMoney = (money: Money): string => `${formatDecimal(money)} ${money.currency}`;

/** Reads "258.71" digit by digit, because 258.71 * 100 falls short of 25871 as a float. */
export function toMinorUnits(decimal: string, currency: string): number {
  const decimals = decimalsOf(currency);
  const [, whole, fraction = ''] = /^(\d+)(?:\.(\d+))?$/.exec(decimal) ?? [];
  const amount = Number(`${whole ?? 'NaN'}${fraction.slice(0, decimals).padEnd(decimals, '0')}`);
  if (!isAmount(amount) || /[1-9]/.test(fraction.slice(decimals))) {
    throw new RangeError(`${decimal} is not an amount in ${currency}, which has ${decimals} decimals`);
  }
  return amount;
}

export const sum = (amounts: readonly number[]): number => amounts.reduce((total, each) => total + each, 0);

export const totalOf = (parts: readonly { amount: number }[]): number =>
  sum(parts.map((part) => part.amount));

/** Shares `amount` out in proportion to `weights` by largest remainder, so the shares add up to it exactly. */
export function shareOut(amount: number, weights: readonly number[]): number[] {
  const whole = BigInt(sum(weights));
  if (whole === 0n)
    return weights.length === 0
      ? []
      : shareOut(
          amount,
          weights.map(() => 1),
        );
  const shares = weights.map((weight) => {
    const scaled = BigInt(amount) * BigInt(weight);
    return { amount: Number(scaled / whole), remainder: scaled % whole };
  });
  const leftOver = amount - totalOf(shares);
  const nearestFirst = shares.toSorted((a, b) => Number(b.remainder - a.remainder));
  for (const share of nearestFirst.slice(0, leftOver)) share.amount += 1;
  return shares.map((share) => share.amount);
}
