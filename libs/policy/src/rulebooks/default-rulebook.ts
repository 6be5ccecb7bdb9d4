import type { Rulebook } from '@redress/contracts';

/** Version 1 of an empty log. From then on, only what the log holds counts. */
export const DEFAULT_RULEBOOK: Rulebook = {
  offerValidHours: 24,
  returnWithinDays: 30,
  maxRefundsPerOrder: 1,
  rules: {
    DEFECTIVE: { windowDays: 30, keepItemsUnder: { USD: 10_000, EUR: 10_000, GBP: 10_000, JPY: 15_000 } },
  },
};
