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
  /** Streams that changed while they were being attended to. */
  private readonly changed = new Set<string>();
  private readonly paused = new Map<string, Pause>();
  private readonly pump: Pump;
  /** More is due than there was room for. */
  private backlogged = false;
  protected readonly logger: Logger;

  constructor(
    private readonly runtime: Runtime<Event>,
    private readonly streams: Streams<State, Event>,
  ) {
    this.logger = runtime.logger.child({ worker: streams.kind.name });
    this.pump = new Pump(this.logger, () => this.startWhatIsDue());
    // What falls due here and now starts at once. The list is for deadlines, restarts and other replicas.
    streams.onChange((id, state) => {
      if (this.isDue(state)) this.begin(id);
    });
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

  private isDue(state: State): boolean {
    const dueAt = this.streams.kind.dueAt?.(state);
    return dueAt !== undefined && !isAfter(dueAt, this.runtime.clock.now());
  }

  private async startWhatIsDue(): Promise<void> {
    const { listings, clock } = this.runtime;
    // Reading past every paused stream means that failing ones cannot starve the rest.
    const limit = MAX_AT_ONCE + this.paused.size;
    const due = await listings.upTo(this.streams.dueList, clock.now(), limit);
    const stillDue = new Set(due);
    for (const [id, { until }] of this.paused)
      if (!stillDue.has(id) && isAfter(clock.now(), until)) this.paused.delete(id);
    this.backlogged = due.length === limit;
    for (const id of due) if (!this.busy.has(id)) this.begin(id);
  }

  private begin(id: string): void {
    const pause = this.paused.get(id);
    if (!this.pump.running || (pause && isAfter(pause.until, this.runtime.clock.now()))) return;
    if (this.busy.has(id)) this.changed.add(id);
    else if (this.busy.size >= MAX_AT_ONCE) this.backlogged = true;
    else
      this.busy.set(
        id,
        this.attend(id).finally(() => this.end(id)),
      );
  }

  private end(id: string): void {
    this.busy.delete(id);
    if (this.changed.delete(id)) this.begin(id);
    if (this.backlogged) this.pump.wake();
  }

  private async attend(id: string): Promise<void> {
    const { storage, clock } = this.runtime;
    const failures = this.paused.get(id)?.failures ?? 0;
    try {
      const ran = await storage.locks.tryWith(`${this.streams.kind.name}-${id}`, () => this.workWhileDue(id));
      if (!ran) this.paused.set(id, { until: plus(clock.now(), HELD_ELSEWHERE_MS), failures });
    } catch (error) {
      const retryInMs = Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS);
      this.paused.set(id, { until: plus(clock.now(), retryInMs), failures: failures + 1 });
      this.logger.warn({ err: error, id, retryInMs }, 'work failed');
    }
  }

  private async workWhileDue(id: string): Promise<void> {
    let before: State | undefined;
    while (this.pump.running) {
      this.changed.delete(id);
      const state = await this.streams.load(id);
      if (!this.isDue(state)) break;
      if (state === before) throw new Error('The stream is still due, and the work recorded nothing');
      before = state;
      const answer = await traced(`work ${this.streams.kind.name}`, this.streams.traceparentOf(id), {}, () =>
        this.work(state, this.runtime.clock.now()),
      );
      if (answer instanceof NotYet) {
        this.paused.set(id, { until: plus(this.runtime.clock.now(), answer.lookAgainInMs), failures: 0 });
        return;
      }
    }
    this.paused.delete(id);
  }
}
