import { DAY } from '@redress/contracts';
import { FAULTS, type Fault, INTENSITIES } from './faults';
import { Random } from './random';
import { START, Timeline } from './timeline';

export const FAULTS_LAST = 6 * DAY;

export interface Breach {
  invariant: string;
  detail: string;
}

/** What everything in one seed shares: chance, time, the faults, and the record of what happened. */
export class World {
  readonly random: Random;
  readonly timeline = new Timeline();
  readonly counts = new Map<string, number>();
  readonly breaches: Breach[] = [];
  /** Whether some service has lost events. Less is promised from then on. */
  hasGoneBack = false;
  private readonly intensities: Map<string, number>;
  private faultsEnd = START;

  constructor(
    seed: number,
    private readonly trace?: (line: string) => void,
  ) {
    this.random = new Random(seed);
    this.intensities = new Map(Object.keys(FAULTS).map((fault) => [fault, this.random.pick(INTENSITIES)]));
  }

  beginFaults(): void {
    this.faultsEnd = this.timeline.ms + FAULTS_LAST;
  }

  get isCalm(): boolean {
    return this.timeline.ms >= this.faultsEnd;
  }

  strikes(fault: Fault, where: string): boolean {
    if (this.isCalm || !this.random.chance(FAULTS[fault] * (this.intensities.get(fault) ?? 0))) return false;
    this.note(fault, where);
    return true;
  }

  /** Counts it for the summary, and tells it in the trace. */
  note(what: string, detail: string): void {
    this.counts.set(what, (this.counts.get(what) ?? 0) + 1);
    this.tell(() => `* ${what}: ${detail}`);
  }

  tell(line: () => string): void {
    this.trace?.(`${this.timeline.now()} ${line()}`);
  }

  breach(invariant: string, detail: string): void {
    this.breaches.push({ invariant, detail });
    this.tell(() => `! ${invariant}: ${detail}`);
  }

  pause(leastMs: number, mostMs: number): Promise<void> {
    return this.timeline.sleep(this.random.duration(leastMs, mostMs));
  }

  /** Lets somebody act alongside everybody else. */
  spawn(act: () => Promise<unknown>): void {
    act().catch((error: unknown) => this.bug(error));
  }

  bug(error: unknown): void {
    this.breach('no errors', error instanceof Error ? (error.stack ?? error.message) : String(error));
  }
}

/** Something is down or did not answer. Any other error is a bug. */
export class Outage extends Error {}
