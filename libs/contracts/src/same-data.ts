import { canonical } from './canonical';

/** Whether two values are the same once stored: classes, the order of keys and undefined fields do not count. */
export const sameData = (a: unknown, b: unknown): boolean =>
  a === b || (a !== undefined && b !== undefined && canonical(a) === canonical(b));
