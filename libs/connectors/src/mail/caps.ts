import { DAY, isAfter, plus } from '@redress/contracts';

/** A cap's period is at most a day. */
export interface Cap {
  most: number;
  withinMs: number;
}

const since = (times: readonly string[], start: string): string[] =>
  times.filter((time) => isAfter(time, start));

export const withTime = (times: readonly string[], time: string): string[] => [
  ...since(times, plus(time, -DAY)),
  time,
];

/** Whether there is room for one more. */
export const isWithin = (caps: readonly Cap[], times: readonly string[], now: string): boolean =>
  caps.every(({ most, withinMs }) => since(times, plus(now, -withinMs)).length < most);
