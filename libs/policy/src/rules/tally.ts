import { DAY, plus, worthOf } from '@redress/contracts';
import type { Taken, Tally } from './rule';
import { NO_TOTAL, totalSince, withAmountAt } from './timed-total';
import { isUnproven } from './unproven';

export const EMPTY_TALLY: Tally = { worthByCurrency: {}, unprovenClaims: NO_TOTAL };

function counted({ worthByCurrency, unprovenClaims }: Tally, taken: Taken, times: 1 | -1): Tally {
  const { amount, currency } = worthOf(taken);
  const worth = withAmountAt(worthByCurrency[currency] ?? NO_TOTAL, taken.takenAt, times * amount);
  return {
    worthByCurrency: { ...worthByCurrency, [currency]: worth },
    unprovenClaims: isUnproven(taken) ? withAmountAt(unprovenClaims, taken.takenAt, times) : unprovenClaims,
  };
}

/** One quote has changed. Either side is undefined where it holds no entitlements. */
export function recounted(tally: Tally, before: Taken | undefined, after: Taken | undefined): Tally {
  const without = before ? counted(tally, before, -1) : tally;
  return after ? counted(without, after, 1) : without;
}

export const worthWithin = (tally: Tally, currency: string, days: number, now: string): number =>
  totalSince(tally.worthByCurrency[currency] ?? NO_TOTAL, plus(now, -days * DAY));

export const unprovenWithin = (tally: Tally, days: number, now: string): number =>
  totalSince(tally.unprovenClaims, plus(now, -days * DAY));
