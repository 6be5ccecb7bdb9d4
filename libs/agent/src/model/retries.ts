import { SECOND } from '@redress/contracts';
import type { ModelFailure } from './failure';

const FIRST_PAUSE_MS = SECOND / 2;
const RETRIES_WHEN_LIMITED = 4;
const RETRIES_ON_A_FAULT = 1;

/** How long to wait before asking again. Undefined where that is of no use. */
export function pauseBeforeRetry({ cause, details }: ModelFailure, retries: number): number | undefined {
  // OpenAI answers 429 for an empty account too, which no pause mends.
  const isLimited = cause === 'model_http_429' && details.providerError?.code !== 'insufficient_quota';
  const isFault = /^model_http_(408|409|5\d\d)$/.test(cause);
  const allowed = isLimited ? RETRIES_WHEN_LIMITED : isFault ? RETRIES_ON_A_FAULT : 0;
  return retries < allowed ? (details.retryAfterMs ?? FIRST_PAUSE_MS * 2 ** retries) : undefined;
}

/** The pause that the provider asks for, from `retry-after-ms`, or from `Retry-After` in seconds or as a date. */
export function retryAfterMsIn(headers: Headers, nowMs: number): number | undefined {
  const after = headers.get('retry-after') ?? '';
  const stated = [
    parseFloat(headers.get('retry-after-ms') ?? ''),
    parseFloat(after) * SECOND,
    Date.parse(after) - nowMs,
  ];
  return stated.find((ms) => ms >= 0);
}
