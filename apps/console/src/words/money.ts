import type { AmountByCurrency, Money } from '@redress/contracts';
import { data as iso4217 } from 'currency-codes';

// `Intl` is no source for this: it gives HUF no decimals, a factor of 100 away from the standard.
const DECIMALS = new Map(iso4217.map(({ code, digits }) => [code, digits]));
const MAX_DIGITS = 12;

export const CURRENCIES = [...DECIMALS.keys()];

function decimalsOf(currency: string): number {
  const decimals = DECIMALS.get(currency);
  if (decimals === undefined) throw new RangeError(`${currency} is not an ISO 4217 currency code`);
  return decimals;
}

/** 8640 USD is "86.40". It moves the point among the digits, so no fraction is ever computed. */
export function decimalOf({ amount, currency }: Money): string {
  const decimals = decimalsOf(currency);
  const digits = String(Math.abs(amount)).padStart(decimals + 1, '0');
  const point = digits.length - decimals;
  return `${amount < 0 ? '−' : ''}${digits.slice(0, point)}${decimals > 0 ? '.' : ''}${digits.slice(point)}`;
}

export function money({ amount, currency }: Money): string {
  const grouped = decimalOf({ amount, currency }).replace(/\d+/, (whole) =>
    BigInt(whole).toLocaleString('en'),
  );
  return `${grouped} ${currency}`;
}

/** Nothing if the text is not an amount in this currency. A comma could mean two things, so it is refused. */
export function minorUnitsIn(text: string, currency: string): number | undefined {
  const decimals = decimalsOf(currency);
  const [, whole, fraction = ''] = /^(\d+)(?:\.(\d+))?$/.exec(text.trim()) ?? [];
  if (whole === undefined || fraction.length > decimals) return undefined;
  const digits = whole + fraction.padEnd(decimals, '0');
  return digits.length <= MAX_DIGITS ? Number(digits) : undefined;
}

export const amountsIn = (amounts: AmountByCurrency): Money[] =>
  Object.entries(amounts).flatMap(([currency, amount]) => (amount === undefined ? [] : { amount, currency }));
