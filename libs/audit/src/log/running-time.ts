const MINUTE_MS = 60_000;
const GRACE_MINUTES = 30;

/** The audit's only clock. It counts the minutes in which something was written, so time switched off is no delay. */
export class RunningTime {
  /** The latest ones, oldest first. */
  private readonly minutes: number[] = [];

  saw(at: number): void {
    const minute = at - (at % MINUTE_MS);
    if (!(minute > this.horizon) || this.minutes.includes(minute)) return;
    this.minutes.push(minute);
    this.minutes.sort((a, b) => a - b);
    if (this.minutes.length > GRACE_MINUTES) this.minutes.shift();
  }

  isLongPast(due: number): boolean {
    return due < this.horizon;
  }

  private get horizon(): number {
    return this.minutes.at(-GRACE_MINUTES) ?? -Infinity;
  }
}
