// Times are RFC 3339 text, in whatever offset the shop wrote them, so they are never compared as strings.
export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const plus = (time: string, ms: number): string => new Date(Date.parse(time) + ms).toISOString();

export const inUtc = (time: string): string => plus(time, 0);

/** The UTC day, as `YYYY-MM-DD`. */
export const dayOf = (time: string): string => inUtc(time).slice(0, 10);

export const compareTimes = (a: string, b: string): number => Date.parse(a) - Date.parse(b);

export const isAfter = (a: string, b: string): boolean => compareTimes(a, b) > 0;

const inOrder = (times: readonly (string | undefined)[]): string[] =>
  times.filter((time) => time !== undefined).sort(compareTimes);

export const earliest = (times: readonly (string | undefined)[]): string | undefined => inOrder(times)[0];

export const latest = (times: readonly (string | undefined)[]): string | undefined => inOrder(times).at(-1);

/** A time as it is, or the moment `intoDayMs` after a date's midnight in UTC. */
export const momentOf = (timeOrDate: string, intoDayMs = 0): string =>
  timeOrDate.length > 'YYYY-MM-DD'.length ? timeOrDate : plus(`${timeOrDate}T00:00:00Z`, intoDayMs);
