import type { Clock } from '@redress/event-store';

/** Shortly before a UTC midnight, so that cases straddle the day that caps count by. */
export const START = Date.parse('2026-03-02T21:00:00Z');

/** A seed needs a few thousand. */
const MAX_STEPS = 200_000;

/** The only clock. It jumps from one appointment to the next, so a quiet month costs nothing. */
export class Timeline implements Clock {
  ms = START;
  private text?: string;
  /** The next one is last. */
  private readonly appointments: { at: number; keep: () => void }[] = [];

  now(): string {
    return (this.text ??= new Date(this.ms).toISOString());
  }

  after(ms: number, keep: () => void): void {
    const at = this.ms + ms;
    const place = this.appointments.findLastIndex((other) => other.at > at) + 1;
    this.appointments.splice(place, 0, { at, keep });
  }

  sleep(ms: number): Promise<void> {
    return new Promise((resolve) => this.after(ms, resolve));
  }

  /** Answers whether everything came to rest. All that a step sets off has run before the next step begins. */
  async runOut(): Promise<boolean> {
    for (let steps = 0; steps < MAX_STEPS; steps += 1) {
      await new Promise((resolve) => setImmediate(resolve));
      const next = this.appointments.pop();
      if (!next) return true;
      if (next.at > this.ms) [this.ms, this.text] = [next.at, undefined];
      next.keep();
    }
    return false;
  }
}
