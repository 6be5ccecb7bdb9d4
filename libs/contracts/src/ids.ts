import { hash, randomUUID } from 'node:crypto';
import { canonical } from './canonical';
import { offerOf, type Quote } from './records/quote';

/** SHA-256 of a value's canonical JSON. */
export const digest = (value: object): string => hash('sha256', canonical(value));

/** The same parts always give the same id, so a decision that is made again names the same thing. */
export const derivedId = (prefix: string, ...parts: (string | number)[]): string =>
  `${prefix}_${digest(parts).slice(0, 24)}`;

/** Holds an imported order's earlier refunds until the gateway's id is known. No gateway can refund it. */
export const unnamedPaymentOf = (orderId: string): string => `unnamed_${orderId}`;

export const randomId = (prefix: string): string => derivedId(prefix, randomUUID());

/** The digest of all that an offer shows, which consent repeats. */
export const termsOf = (quote: Quote): string => derivedId('terms', digest(offerOf(quote)));
