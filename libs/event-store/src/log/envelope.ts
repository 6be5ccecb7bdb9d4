import { createHash } from 'node:crypto';
import type { EventData } from '@redress/contracts';
import { stringify } from 'safe-stable-stringify';

/** A stored event. `data.personal`, where present, is ciphertext. */
export interface Envelope {
  id: string;
  stream: string;
  /** Counts from 0 within the stream. */
  revision: number;
  type: string;
  schemaVersion: number;
  time: string;
  /** Such as `customer:cus_81A4`, `manager:kim` or `redress:policy`. */
  actor: string;
  customerId?: string;
  caseId?: string;
  /** The event or request that led to this one. */
  causationId?: string;
  /** Of the request's body, where the request came with an idempotency key. */
  fingerprint?: string;
  /** W3C trace context. */
  traceparent?: string;
  data: EventData;
  hash: string;
}

/** Chains an event to the one before it. It covers ciphertext, so it still holds after an erasure. */
export function hashOf(event: Omit<Envelope, 'hash'>, previousHash: string): string {
  return createHash('sha256').update(previousHash).update(stringify(event)).digest('base64url');
}

export function isChained({ hash, ...event }: Envelope, previousHash: string): boolean {
  return hash === hashOf(event, previousHash);
}
