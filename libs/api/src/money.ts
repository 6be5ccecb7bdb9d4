// Amounts as staff read and type them. Which currency has how many decimals is settled in the contracts.
import {
  decimalsOf,
  formatDecimal,
  toMinorUnits,
  type AmountByCurrency,
  type Money,
} from '@redress/contracts/browser';

/** 8640 USD is "86.40", and -250 GBP is "−2.50". */
export const decimalOf = ({ amount, currency }: Money): string =>
  `${amount < 0 ? '−' : ''}${formatDecimal({ amount: Math.abs(amount), currency })}`;

/** 123456 USD is "1,234.56 USD". */
export function money({ amount, currency }: Money): string {
  const grouped = decimalOf({ amount, currency }).replace(/\d+/, (whole) =>
    BigInt(whole).toLocaleString('en'),
  );
  return `${grouped} ${currency}`;
}

/** Nothing if the text is not an amount in this currency. "1,000", and "1.000" in yen, could mean two things. */
export function minorUnitsIn(text: string, currency: string): number | undefined {
  const [, fraction = ''] = text.trim().split('.');
  if (fraction.length > decimalsOf(currency)) return undefined;
  try {
    return toMinorUnits(text.trim(), currency);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

export const amountsIn = (amounts: AmountByCurrency): Money[] =>
  Object.entries(amounts).flatMap(([currency, amount]) => (amount === undefined ? [] : { amount, currency }));
