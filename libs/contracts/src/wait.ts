/** A wait that is kept in memory. It ends when the clock is seen to go back, so that cannot make it longer. */
export class Wait {
  private seenMs: number;
  private untilMs: number;

  constructor(now: string, ms: number) {
    this.seenMs = Date.parse(now);
    this.untilMs = this.seenMs + ms;
  }

  isOver(now: string): boolean {
    const ms = Date.parse(now);
    if (ms < this.seenMs) this.untilMs = -Infinity;
    this.seenMs = ms;
    return ms >= this.untilMs;
  }
}
