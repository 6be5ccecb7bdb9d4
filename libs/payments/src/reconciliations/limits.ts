export const MAX_PERIOD_DAYS = 31;
export const MAX_REFUNDS = 10_000;
