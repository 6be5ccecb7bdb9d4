import { MINUTE, SECOND, compareTimes, plus } from '@redress/contracts';
import type { Clock } from '@redress/event-store';
import { LRUCache } from 'lru-cache';
import type { Settings } from '../config/settings';
import { Problem } from '../http/problem';
import type { Principal } from './principal';

const CALLERS_REMEMBERED = 50_000;
const MOST_A_MINUTE = 1_000_000;

type Kind = 'reads' | 'writes';

/** What one caller has used of the minute that began with their first request. */
type Usage = Record<Kind, number> & { endsAt: string };

/** Keeps one customer from using up the service, or the shop's model budget. Each process counts for itself. */
export class RateLimit {
  private readonly usage = new LRUCache<string, Usage>({ max: CALLERS_REMEMBERED });
  private readonly allowed: Record<Kind, number>;

  constructor(
    settings: Settings,
    private readonly clock: Clock,
  ) {
    this.allowed = {
      reads: settings.integer('REDRESS_READS_PER_MINUTE', 1, MOST_A_MINUTE) ?? 6000,
      writes: settings.integer('REDRESS_WRITES_PER_MINUTE', 1, MOST_A_MINUTE) ?? 120,
    };
  }

  /** Throws a 429. An outside agent has an allowance of its own, so it cannot lock its customer out. */
  admit({ role, sub }: Principal, method: string): void {
    if (role !== 'customer' && role !== 'agent') return;
    const now = this.clock.now();
    const kind = method === 'GET' || method === 'HEAD' ? 'reads' : 'writes';
    const usage = this.usageOf(`${role}:${sub}`, now);
    usage[kind] += 1;
    if (usage[kind] <= this.allowed[kind]) return;
    const seconds = Math.ceil(compareTimes(usage.endsAt, now) / SECOND);
    throw new Problem(
      429,
      'rate_limited',
      `One customer may make ${this.allowed[kind]} ${kind} a minute. Try again in ${seconds} s.`,
      { 'retry-after': String(seconds) },
    );
  }

  private usageOf(caller: string, now: string): Usage {
    const current = this.usage.get(caller);
    const left = current ? compareTimes(current.endsAt, now) : 0;
    // More than a minute is left only if the clock was set back.
    if (current && left > 0 && left <= MINUTE) return current;
    const fresh = { reads: 0, writes: 0, endsAt: plus(now, MINUTE) };
    this.usage.set(caller, fresh);
    return fresh;
  }
}
