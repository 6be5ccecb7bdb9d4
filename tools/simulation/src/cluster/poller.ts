import { DAY, HOUR, earliest } from '@redress/contracts';
import { START } from '../world/timeline';
import type { World } from '../world/world';

const POLL_MS = 500;

/** Past every deadline and every scheduled check of a refund. */
const GIVE_UP_AT = START + 200 * DAY;

/**
 * Fires a service's polls only when they can find something: soon after a write, when a deadline comes, and ever
 * more rarely while something is overdue.
 */
export class Poller {
  private nextAt = Infinity;
  private patienceMs = POLL_MS;

  constructor(
    private readonly world: World,
    private readonly name: string,
    /** Fires them, and answers each time at which the service has something to do. */
    private readonly poll: () => Promise<string[]>,
  ) {}

  soon(): void {
    this.patienceMs = POLL_MS;
    this.pollIn(POLL_MS);
  }

  private pollIn(ms: number): void {
    const { timeline } = this.world;
    const at = timeline.ms + ms;
    if (at >= this.nextAt) return;
    this.nextAt = at;
    timeline.after(ms, () => {
      if (this.nextAt === at) this.world.spawn(() => this.fire());
    });
  }

  private async fire(): Promise<void> {
    const { timeline } = this.world;
    this.nextAt = Infinity;
    const times = await this.poll();
    const ahead = times.filter((time) => Date.parse(time) > timeline.ms);
    const next = earliest(ahead);
    if (next !== undefined) this.pollIn(Date.parse(next) - timeline.ms);
    if (ahead.length === times.length) return;
    if (timeline.ms > GIVE_UP_AT) {
      this.world.breach('no dead ends', `${this.name} has work that never gets done.`);
      return;
    }
    this.pollIn(this.patienceMs);
    this.patienceMs = Math.min(this.patienceMs * 2, 2 * HOUR);
  }
}
