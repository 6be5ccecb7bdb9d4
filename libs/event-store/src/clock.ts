import { DAY } from '@redress/contracts';

export interface Clock {
  /** The time in UTC. */
  now(): string;
  /** Tells it of a time that has already been recorded, by this process or an earlier one. */
  resumeFrom?(time: string): void;
  /** What the time would be, had it not been given up as too far ahead of the machine's. */
  abandoned?(): string | undefined;
  /** Tells it of a time that was given up, as that time would read now. */
  abandon?(time: string): void;
}

/** While the clock is ahead of the machine's clock it runs this much slower, so that the two meet again. */
const SLOWEST_RATE = 0.9;
/** A time further ahead of the machine's was a mistake, and keeping to it would close every refund window early. */
const LONGEST_LEAD_MS = DAY;

/** Follows the machine's clock forwards, and keeps running when that is set back, so no retry or deadline stalls. */
export class SteadyClock implements Clock {
  /** The last reading of the machine's clock that was followed, and the stopwatch at that moment. */
  private followed = { ms: 0, at: 0 };
  /** A busy service asks many times in each millisecond, and writing a time out is slow. */
  private written = { ms: 0, text: '' };
  private givenUp?: { ms: number; at: number };

  now(): string {
    const at = performance.now();
    const machine = Date.now();
    const least = this.followed.ms + Math.floor((at - this.followed.at) * SLOWEST_RATE);
    const isTooFar = least - machine > LONGEST_LEAD_MS;
    if (isTooFar) this.givenUp = { ms: least, at };
    const follows = machine > least || isTooFar;
    if (follows) this.followed = { ms: machine, at };
    const ms = follows ? machine : least;
    if (ms !== this.written.ms) this.written = { ms, text: new Date(ms).toISOString() };
    return this.written.text;
  }

  resumeFrom(time: string): void {
    const ms = Date.parse(time);
    if (ms - Date.now() > LONGEST_LEAD_MS) this.abandon(time);
    else if (ms > Date.parse(this.now())) this.followed = { ms, at: performance.now() };
  }

  abandon(time: string): void {
    this.givenUp = { ms: Date.parse(time), at: performance.now() };
  }

  abandoned(): string | undefined {
    if (!this.givenUp) return undefined;
    const ms = this.givenUp.ms + performance.now() - this.givenUp.at;
    return ms > Date.parse(this.now()) ? new Date(ms).toISOString() : undefined;
  }
}

export const systemClock: Clock = new SteadyClock();
