import { decimalsOf } from '@redress/contracts';

const NO_DECIMALS = 'BIF CLP DJF GNF JPY KMF KRW MGA PYG RWF VND VUV XAF XOF XPF'.split(' ');
const THREE_DECIMALS = 'BHD JOD KWD OMR TND'.split(' ');

/** Stripe's documents give UGX both no decimals and two, and a guess would be off by a factor of 100. */
const AMBIGUOUS = ['UGX'];

/** How many more decimals Stripe counts than ISO 4217 does: 2 for ISK, and -2 for MGA. */
function extraDecimals(currency: string): number {
  const atStripe = NO_DECIMALS.includes(currency) ? 0 : THREE_DECIMALS.includes(currency) ? 3 : 2;
  return atStripe - decimalsOf(currency);
}

const shift = (amount: number, places: number): number =>
  places >= 0 ? amount * 10 ** places : amount / 10 ** -places;

/** Answers nothing where Stripe cannot be sent exactly this amount. */
export function toStripeUnits(amount: number, currency: string): number | undefined {
  const units = shift(amount, extraDecimals(currency));
  // Stripe asks for thousandths to be rounded to a multiple of ten, and the customer agreed to this very amount.
  const step = THREE_DECIMALS.includes(currency) ? 10 : 1;
  return Number.isSafeInteger(units) && units > 0 && units % step === 0 && !AMBIGUOUS.includes(currency)
    ? units
    : undefined;
}

export const fromStripeUnits = (units: number, currency: string): number =>
  Math.ceil(shift(units, -extraDecimals(currency)));
