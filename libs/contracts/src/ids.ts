import { createHash, randomUUID } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';

/** SHA-256 of a value's canonical JSON: keys in order, no white space. */
export const digest = (value: object): string => createHash('sha256').update(stringify(value)).digest('hex');

export const sameData = (a: object, b: object): boolean => stringify(a) === stringify(b);

/** The same parts always give the same id, so a decision that is made again names the same thing. */
export const derivedId = (prefix: string, ...parts: (string | number)[]): string =>
  `${prefix}_${digest(parts).slice(0, 24)}`;

export const randomId = (prefix: string): string => derivedId(prefix, randomUUID());
