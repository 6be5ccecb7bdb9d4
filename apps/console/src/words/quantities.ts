import { DAY, HOUR, MINUTE, SECOND } from '@redress/contracts/browser';

export const figure = (count: number): string => count.toLocaleString('en');

export const counted = (count: number, unit: string): string =>
  `${figure(count)} ${unit}${count === 1 ? '' : 's'}`;

/** A share that is not quite none or all is never rounded to either. */
export function percent(part: number, whole: number): string {
  const rounded = Math.round((100 * part) / whole);
  if (rounded === 0 && part > 0) return 'under 1%';
  return rounded === 100 && part < whole ? 'over 99%' : `${rounded}%`;
}

export function duration(ms: number): string {
  if (ms < SECOND) return `${Math.round(ms)} ms`;
  if (ms < MINUTE) return `${(ms / SECOND).toFixed(ms < 10 * SECOND ? 1 : 0)} s`;
  if (ms < HOUR) return `${Math.round(ms / MINUTE)} min`;
  return ms < 2 * DAY ? `${Math.round(ms / HOUR)} h` : counted(Math.round(ms / DAY), 'day');
}

const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium', hourCycle: 'h23' });

export const moment = (at: string): string => MOMENT.format(new Date(at));
export const clockTime = (at: string): string => CLOCK.format(new Date(at));
export const dateOf = (at: string): string => DATE.format(new Date(at));
