import crypto from 'node:crypto';
import timers from 'node:timers/promises';
import { pooledRandomBytes } from '@redress/event-store';
import { Random } from './random';
import type { Timeline } from './timeline';

/** Takes over what the services get from the process itself: ids, nonces, the stopwatch and the event loop's turns. */
export function seedProcess(seed: number, timeline: Timeline): void {
  // The pool holds bytes of the seed before. Asking for more than it can hold leaves it empty.
  pooledRandomBytes(Infinity);
  const random = new Random(~seed);
  Object.assign(crypto, {
    randomBytes: (count: number) => random.bytes(count),
    randomUUID: () => random.bytes(16).toString('hex'),
  });
  Object.assign(timers, { setImmediate: () => timeline.sleep(0) });
  performance.now = () => timeline.ms;
}

/** Answers the polls that `start` set up, for the caller to fire. */
export async function pollsOf(start: () => Promise<void>): Promise<(() => void)[]> {
  const polls: (() => void)[] = [];
  const real = { setInterval };
  Object.assign(globalThis, { setInterval: (poll: () => void) => polls.push(poll) });
  try {
    await start();
    return polls;
  } finally {
    Object.assign(globalThis, real);
  }
}
