import { sum } from '@redress/contracts';

/**
 * Amounts that are added up by time. It is a tree over the time's digits, so neither a change nor a sum takes longer
 * as amounts accumulate, and each earlier version stays as it was.
 */
export interface TimedTotal {
  total: number;
  byDigit: Readonly<Record<string, TimedTotal>>;
}

export const NO_TOTAL: TimedTotal = { total: 0, byDigit: {} };

/** Twelve hexadecimal digits hold any millisecond until the year 10889. */
const digitsOf = (time: string): string[] => [
  ...Math.max(0, Date.parse(time)).toString(16).padStart(12, '0'),
];

function added({ total, byDigit }: TimedTotal, [digit, ...rest]: string[], amount: number): TimedTotal {
  return {
    total: total + amount,
    byDigit: digit ? { ...byDigit, [digit]: added(byDigit[digit] ?? NO_TOTAL, rest, amount) } : byDigit,
  };
}

function from({ total, byDigit }: TimedTotal, [first, ...rest]: string[]): number {
  if (first === undefined) return total;
  const later = Object.entries(byDigit).flatMap(([digit, node]) => (digit > first ? [node.total] : []));
  return sum(later) + from(byDigit[first] ?? NO_TOTAL, rest);
}

export const withAmountAt = (totals: TimedTotal, time: string, amount: number): TimedTotal =>
  added(totals, digitsOf(time), amount);

/** The sum of the amounts at this time or later. */
export const totalSince = (totals: TimedTotal, time: string): number => from(totals, digitsOf(time));
