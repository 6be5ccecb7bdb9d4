import { SECOND } from '@redress/contracts';

const CASES_AT_ONCE = 10;
/** Two a second, which is what the default write limit allows over HTTP. */
const MS_PER_CASE = SECOND / 2;

interface Queue {
  /** When the customer's cases so far will have been paid for, at the steady rate. */
  clearAt: number;
  startsAt: Map<string, number>;
}

/**
 * Spreads out one customer's new cases. Every later step is a message that is handled in order, so a flood that
 * started all at once would stand in front of other customers in each service. Each process counts for itself.
 */
export class Pace {
  /** The customer with the oldest new case comes first. */
  private readonly queues = new Map<string, Queue>();
  private lastMs = 0;

  /** How long the case has yet to wait. It keeps the place that it got when it first asked. */
  waitMs(customerId: string, caseId: string, now: string): number {
    const ms = Date.parse(now);
    // Places that were given before the clock went back would lie too far ahead.
    if (ms < this.lastMs) this.queues.clear();
    this.lastMs = ms;
    this.forgetCleared(ms);
    const startsAt =
      this.queues.get(customerId)?.startsAt.get(caseId) ?? this.enqueue(customerId, caseId, ms);
    return Math.max(0, startsAt - ms);
  }

  private enqueue(customerId: string, caseId: string, ms: number): number {
    const queue = this.queues.get(customerId) ?? { clearAt: ms, startsAt: new Map<string, number>() };
    queue.clearAt = Math.max(queue.clearAt, ms) + MS_PER_CASE;
    const startsAt = queue.clearAt - CASES_AT_ONCE * MS_PER_CASE;
    if (startsAt > ms) queue.startsAt.set(caseId, startsAt);
    this.queues.delete(customerId);
    this.queues.set(customerId, queue);
    return startsAt;
  }

  private forgetCleared(ms: number): void {
    for (const [customerId, { clearAt }] of this.queues) {
      if (clearAt > ms) return;
      this.queues.delete(customerId);
    }
  }
}
