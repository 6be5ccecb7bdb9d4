import { MINUTE, isAfter, plus, type DomainEvent } from '@redress/contracts';
import type { Logger } from 'pino';
import type { Streams } from '../log/streams';
import type { Runtime } from '../runtime';
import { traced } from '../tracing';
import { Pump, type Background } from './pump';

const MAX_AT_ONCE = 64;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = MINUTE / 4;
const HELD_ELSEWHERE_MS = 500;

interface Pause {
  until: string;
  failures: number;
}

/** What `work` answers when it waits for something that no event will announce. Nothing is recorded or logged. */
export class NotYet {
  constructor(readonly lookAgainInMs: number) {}
}

/**
 * Does the slow work and meets the deadlines of one kind of stream. What is due follows from each stream's
 * state, so there is no queue to lose: after a crash the same state asks for the same work.
 */
export abstract class Worker<State, Event extends DomainEvent> implements Background {
  private readonly busy = new Map<string, Promise<void>>();
  private readonly paused = new Map<string, Pause>();
  private readonly pump: Pump;
  protected readonly logger: Logger;

  constructor(
    private readonly runtime: Runtime<Event>,
    private readonly streams: Streams<State, Event>,
  ) {
    this.logger = runtime.logger.child({ worker: streams.kind.name });
    this.pump = new Pump(this.logger, () => this.startWhatIsDue());
    runtime.listings.onListed(streams.dueList, () => this.pump.wake());
    runtime.runInBackground(this);
  }

  /** Takes the stream one step on. It is called again for as long as the stream is due: at once, unless it answers `NotYet`. */
  protected abstract work(state: State, now: string): Promise<unknown>;

  start(): void {
    this.pump.start();
  }

  async stop(): Promise<void> {
    await this.pump.stop();
    await Promise.all(this.busy.values());
  }

  private async startWhatIsDue(): Promise<void> {
    const now = this.runtime.clock.now();
    // Reading past every paused stream means that failing ones cannot starve the rest.
    const due = await this.runtime.listings.upTo(this.streams.dueList, now, MAX_AT_ONCE + this.paused.size);
    const stillDue = new Set(due);
    for (const id of this.paused.keys()) if (!stillDue.has(id)) this.paused.delete(id);
    for (const id of due) {
      if (this.busy.size >= MAX_AT_ONCE || !this.pump.running) return;
      if (this.busy.has(id) || isAfter(this.paused.get(id)?.until ?? now, now)) continue;
      const done = this.attend(id).finally(() => {
        this.busy.delete(id);
        this.pump.wake();
      });
      this.busy.set(id, done);
    }
  }

  private async attend(id: string): Promise<void> {
    const { storage, listings, clock } = this.runtime;
    const failures = this.paused.get(id)?.failures ?? 0;
    try {
      const ran = await storage.locks.tryWith(`${this.streams.kind.name}-${id}`, () => this.workWhileDue(id));
      if (!ran) {
        this.paused.set(id, { until: plus(clock.now(), HELD_ELSEWHERE_MS), failures });
        return;
      }
      await listings.catchUp();
    } catch (error) {
      const retryInMs = Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS);
      this.paused.set(id, { until: plus(clock.now(), retryInMs), failures: failures + 1 });
      this.logger.warn({ err: error, id, retryInMs }, 'work failed');
    }
  }

  private async workWhileDue(id: string): Promise<void> {
    let before: State | undefined;
    while (this.pump.running) {
      const state = await this.streams.load(id);
      const dueAt = this.streams.kind.dueAt?.(state);
      const now = this.runtime.clock.now();
      if (dueAt === undefined || isAfter(dueAt, now)) break;
      if (state === before) throw new Error('The stream is still due, and the work recorded nothing');
      before = state;
      const answer = await traced(`work ${this.streams.kind.name}`, this.streams.traceparentOf(id), {}, () =>
        this.work(state, now),
      );
      if (answer instanceof NotYet) {
        this.paused.set(id, { until: plus(this.runtime.clock.now(), answer.lookAgainInMs), failures: 0 });
        return;
      }
    }
    this.paused.delete(id);
  }
}
