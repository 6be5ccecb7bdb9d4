import { hash, randomUUID } from 'node:crypto';
import { canonical } from './canonical';
import type { Charge } from './records/charge';
import { offerOf, type Quote } from './records/quote';

/** SHA-256 of a value's canonical JSON. */
export const digest = (value: object): string => hash('sha256', canonical(value));

/** The same parts always give the same id, so a decision that is made again names the same thing. */
export const derivedId = (prefix: string, ...parts: (string | number)[]): string =>
  `${prefix}_${digest(parts).slice(0, 24)}`;

/** An imported order's payment while the gateway's id for it is not known. */
export const unnamedPaymentOf = (orderId: string): string => `unnamed_${orderId}`;

/** Nobody could refund it: it only keeps an order's earlier refunds, or its reference, until its charges are imported. */
export const awaitsImport = ({ id, orderId, gateway }: Pick<Charge, 'id' | 'orderId' | 'gateway'>): boolean =>
  orderId !== undefined && id === unnamedPaymentOf(orderId) && gateway === undefined;

export const randomId = (prefix: string): string => derivedId(prefix, randomUUID());

/** The digest of all that an offer shows, which consent repeats. */
export const termsOf = (quote: Quote): string => derivedId('terms', digest(offerOf(quote)));
