import { Rulebook, parse } from '@redress/contracts';

const SMALL = { USD: 10_000, EUR: 10_000, GBP: 10_000, JPY: 15_000 };

/** Version 1 of an empty log. From then on, only what the log holds counts. */
export const DEFAULT_RULEBOOK: Rulebook = parse(Rulebook, {
  offerValidHours: 24,
  returnWithinDays: 30,
  maxRefundsPerOrder: 1,
  rules: {
    DEFECTIVE: { windowDays: 30, keepItemsUnder: SMALL },
    NOT_RECEIVED: {},
    REPLACEMENT_LOST: { windowDays: 30, exceptionOutsideWindow: true },
    LATE_DELIVERY: { maxRefund: { USD: 4000, EUR: 4000, GBP: 4000, JPY: 6000 }, recurrenceDays: 30 },
    DUPLICATE_CHARGE: { withinHours: 24 },
    CANCEL: {},
    CHANGED_MIND: { windowDays: 30 },
    MISSING_ITEM: { windowDays: 30, keepItemsUnder: SMALL },
    WRONG_ITEM: { windowDays: 30, keepItemsUnder: SMALL },
    CHANGE_ORDER: {},
    CHANGE_ADDRESS: {},
    GOODWILL: { limits: [] },
  },
  remedies: {
    DEFECTIVE: ['refund', 'reshipment', 'exchange', 'store_credit'],
    NOT_RECEIVED: ['refund', 'reshipment', 'store_credit'],
    REPLACEMENT_LOST: ['refund', 'reshipment', 'store_credit'],
    MISSING_ITEM: ['refund', 'reshipment', 'store_credit'],
    WRONG_ITEM: ['refund', 'reshipment', 'store_credit'],
    CHANGED_MIND: ['refund', 'exchange', 'store_credit'],
  },
  unprovenClaims: { most: 3, withinDays: 90 },
});
