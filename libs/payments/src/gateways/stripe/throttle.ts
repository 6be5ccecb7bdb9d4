import { SECOND } from '@redress/contracts';
import pLimit from 'p-limit';

export const MAX_READS_AT_ONCE = 16;
const FIRST_PAUSE_MS = SECOND / 2;
const LONGEST_PAUSE_MS = 8 * SECOND;
const LONGEST_WAIT_MS = 15 * SECOND;

/** Paces a process's reads of the gateway. Every attempt to pay begins with a read, so a pause slows those too. */
export class Throttle {
  private readonly limit = pLimit(MAX_READS_AT_ONCE);
  private pausedUntil = -Infinity;
  private pauseMs = 0;

  constructor(private readonly isRateLimit: (error: unknown) => boolean) {}

  /** Reads again after a rate limit. It gives up rather than let a queue grow behind a gateway that is stuck. */
  read<T>(call: () => Promise<T>): Promise<T> {
    const deadline = performance.now() + LONGEST_WAIT_MS;
    return this.limit(async () => {
      while (Math.max(performance.now(), this.pausedUntil) <= deadline) {
        const waitMs = this.pausedUntil - performance.now();
        if (waitMs > 0) {
          await new Promise((resolve) => setTimeout(resolve, waitMs));
          continue;
        }
        try {
          return await call();
        } catch (error) {
          if (!this.heed(error)) throw error;
        }
      }
      throw new Error('The gateway is too slow, or is limiting the rate of requests');
    });
  }

  /** Pauses all reads if the error is a rate limit, and for twice as long if the last pause was recent. */
  heed(error: unknown): boolean {
    if (!this.isRateLimit(error)) return false;
    const now = performance.now();
    if (now < this.pausedUntil) return true;
    const isRecent = now - this.pausedUntil < LONGEST_PAUSE_MS;
    this.pauseMs = isRecent ? Math.min(this.pauseMs * 2, LONGEST_PAUSE_MS) : FIRST_PAUSE_MS;
    this.pausedUntil = now + this.pauseMs;
    return true;
  }
}
