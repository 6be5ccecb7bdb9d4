import { MINUTE, SECOND } from '@redress/contracts';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Settings } from '../config/settings';
import { Problem } from '../http/problem';
import type { Principal } from './principal';

const MOST_A_MINUTE = 1_000_000;

/** It forgets each caller a minute after their first request, which bounds its memory. */
const perMinute = (points: number): RateLimiterMemory =>
  new RateLimiterMemory({ points, duration: MINUTE / SECOND });

/** Keeps one customer from using up the service, or the shop's model budget. Each process counts for itself. */
export class RateLimit {
  private readonly limiters: Record<'reads' | 'writes', RateLimiterMemory>;

  constructor(settings: Settings) {
    this.limiters = {
      reads: perMinute(settings.integer('REDRESS_READS_PER_MINUTE', 1, MOST_A_MINUTE) ?? 6000),
      writes: perMinute(settings.integer('REDRESS_WRITES_PER_MINUTE', 1, MOST_A_MINUTE) ?? 120),
    };
  }

  /** Throws a 429. An outside agent has an allowance of its own, so it cannot lock its customer out. */
  async admit({ role, sub }: Principal, method: string): Promise<void> {
    if (role !== 'customer' && role !== 'agent') return;
    const kind = method === 'GET' || method === 'HEAD' ? 'reads' : 'writes';
    const limiter = this.limiters[kind];
    const caller = `${role}:${sub}`;
    // `penalty` counts as `consume` does, but answers where that would reject.
    const { consumedPoints, msBeforeNext } = await limiter.penalty(caller);
    if (consumedPoints <= limiter.points) return;
    // More than a minute is left only if the clock was set back.
    if (msBeforeNext > MINUTE) {
      await limiter.set(caller, 1, limiter.duration);
      return;
    }
    const seconds = Math.ceil(msBeforeNext / SECOND);
    throw new Problem(
      429,
      'rate_limited',
      `One customer may make ${limiter.points} ${kind} a minute. Try again in ${seconds} s.`,
      { 'retry-after': String(seconds) },
    );
  }
}
