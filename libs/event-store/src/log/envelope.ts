import { hash } from 'node:crypto';
import { canonical, type EventData } from '@redress/contracts';

/** A stored event. `data.personal`, where present, is ciphertext. */
export interface Envelope {
  id: string;
  stream: string;
  /** Counts from 0 within the stream. */
  revision: number;
  type: string;
  schemaVersion: number;
  time: string;
  /** An actor such as `customer:cus_81A4`, `manager:kim` or `redress:policy`. */
  actor: string;
  customerId?: string;
  caseId?: string;
  /** The event or request that led to this one. */
  causationId?: string;
  /** A digest of the request's body, where the request came with an idempotency key. */
  fingerprint?: string;
  /** W3C trace context. */
  traceparent?: string;
  data: EventData;
  hash: string;
}

/** What an event's hash covers. That is ciphertext, so the hash still holds after an erasure. */
export const contentOf = (event: Omit<Envelope, 'hash'>): string => canonical({ ...event, hash: undefined });

/** Chains an event to the one before it. */
export const hashOf = (content: string, previousHash: string): string =>
  hash('sha256', previousHash + content, 'base64url');

export const isChained = (event: Envelope, previousHash: string): boolean =>
  event.hash === hashOf(contentOf(event), previousHash);

/** An allowance for all of an event but its data. */
const ENVELOPE_BYTES = 1000;

/** Roughly the bytes that it takes to keep in memory an event whose data is this JSON. */
export const weightWith = (json: string): number => ENVELOPE_BYTES + Buffer.byteLength(json);

export const weightOf = ({ data }: Envelope): number => weightWith(JSON.stringify(data));
