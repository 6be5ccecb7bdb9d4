import { MINUTE, Wait, isAfter, type DomainEvent } from '@redress/contracts';
import type { Logger } from 'pino';
import { isKnownPermanent, looksLikeBug } from '../failures';
import type { Streams } from '../log/streams';
import type { Runtime } from '../runtime';
import { traced } from '../tracing';
import { AheadOfClock } from './ahead-of-clock';
import { PollingLoop, type Background } from './polling-loop';
import { Watchdog } from './watchdog';

const MAX_AT_ONCE = 64;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = MINUTE / 4;
/** About five minutes. What looks like a bug may be an outside service's odd answer, which passes. */
const TRIES_ON_A_BUG = 24;
const HELD_ELSEWHERE_MS = 500;
/**
 * What fails for good here may yet be mended by another service's release, and a deadline may make other work due.
 * So a stream that is set aside is tried after a minute, then two, and so on for nearly three days.
 */
const FIRST_SET_ASIDE_MS = MINUTE;
const TRIES_WHEN_SET_ASIDE = 12;

interface Pause {
  /** Without it, only a change to the stream ends the pause. */
  wait?: Wait;
  failures: number;
  isSetAside?: boolean;
}

class NoProgress extends Error {
  override readonly name = 'NoProgress';
  override readonly message = 'The stream is still due, and the work recorded nothing';
}

const isBug = (error: unknown): error is Error => error instanceof NoProgress || looksLikeBug(error);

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
  private readonly ahead: AheadOfClock<State, Event>;
  private readonly loop: PollingLoop;
  private readonly watchdog: Watchdog;
  /** More is due than there was room for. */
  private backlogged = false;
  protected readonly logger: Logger;

  constructor(
    private readonly runtime: Runtime<Event>,
    private readonly streams: Streams<State, Event>,
    private readonly maxAtOnce: number = MAX_AT_ONCE,
  ) {
    this.logger = runtime.logger.child({ worker: streams.kind.name });
    this.loop = new PollingLoop(this.logger, () => this.startWhatIsDue());
    this.watchdog = new Watchdog(streams.kind.name);
    this.ahead = new AheadOfClock(runtime, streams);
    // What falls due here and now starts at once. The list is for deadlines, restarts and other replicas.
    streams.onChange((id, state) => {
      if (this.paused.get(id)?.isSetAside) this.paused.delete(id);
      if (this.isDue(id, state)) this.begin(id);
    });
    runtime.runInBackground(this);
  }

  /** Takes the stream one step on. It is called again for as long as the stream is due: at once, unless it answers `NotYet`. */
  protected abstract work(state: State, now: string): Promise<unknown>;

  start(): void {
    this.loop.start();
  }

  async stop(): Promise<void> {
    await this.loop.stop();
    await Promise.all(this.busy.values());
  }

  throwIfStuck(): void {
    this.watchdog.check();
  }

  get streamsSetAside(): number {
    return [...this.paused.values()].filter(({ isSetAside }) => isSetAside).length;
  }

  /** Ends the wait of a stream whose work answered `NotYet`. */
  protected resume(id: string): void {
    this.paused.delete(id);
    this.begin(id);
  }

  private isDue(id: string, state: State): boolean {
    const dueAt = this.streams.kind.dueAt?.(state);
    return dueAt !== undefined && !isAfter(dueAt, this.streams.timeOf(id));
  }

  private async startWhatIsDue(): Promise<void> {
    const { readModel, clock } = this.runtime;
    // Reading past every paused stream means that failing ones cannot starve the rest.
    const limit = this.maxAtOnce + this.paused.size;
    const listed = await readModel.upTo(this.streams.dueList, clock.now(), limit);
    const due = new Set([...listed, ...(await this.ahead.due())]);
    this.backlogged = listed.length === limit;
    for (const [id, pause] of this.paused) {
      const mayForget = pause.isSetAside ? !this.backlogged : this.hasEnded(pause);
      if (mayForget && !due.has(id)) this.forget(id);
    }
    for (const id of due) if (!this.busy.has(id)) this.begin(id);
  }

  private begin(id: string): void {
    const pause = this.paused.get(id);
    if (!this.loop.running || (pause && !this.hasEnded(pause))) return;
    if (this.busy.has(id)) this.changed.add(id);
    else if (this.busy.size >= this.maxAtOnce) this.backlogged = true;
    else
      this.busy.set(
        id,
        this.attend(id).finally(() => this.end(id)),
      );
  }

  private end(id: string): void {
    this.busy.delete(id);
    if (this.changed.delete(id)) this.begin(id);
    if (this.backlogged) this.loop.wake();
  }

  private async attend(id: string): Promise<void> {
    const { failures = 0, isSetAside } = this.paused.get(id) ?? {};
    const lock = `${this.streams.kind.name}-${id}`;
    this.watchdog.stepBegan(id);
    try {
      const ran = await this.runtime.storage.locks.tryWith(lock, () => this.workWhileDue(id));
      if (!ran) this.pause(id, HELD_ELSEWHERE_MS, { failures, isSetAside });
    } catch (error) {
      const isForGood =
        isKnownPermanent(error) || (isBug(error) && (isSetAside ?? failures >= TRIES_ON_A_BUG));
      // A failure says nothing about a state that came after it.
      if (isForGood && !this.changed.has(id)) {
        this.setAside(id, error, isSetAside ? failures : 0);
        return;
      }
      const retryInMs = Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS);
      this.pause(id, retryInMs, { failures: failures + 1 });
      this.logger.warn({ err: error, id, retryInMs }, 'work failed');
    } finally {
      this.watchdog.attemptEnded(id);
    }
  }

  private setAside(id: string, cause: unknown, failures: number): void {
    const retryInMs = failures < TRIES_WHEN_SET_ASIDE ? FIRST_SET_ASIDE_MS * 2 ** failures : undefined;
    this.pause(id, retryInMs, { failures: failures + 1, isSetAside: true });
    this.logger.error({ err: cause, id, retryInMs }, 'work failed for good, and its stream is set aside');
  }

  private pause(id: string, ms: number | undefined, why: Omit<Pause, 'wait'>): void {
    this.paused.set(id, {
      wait: ms === undefined ? undefined : new Wait(this.runtime.clock.now(), ms),
      ...why,
    });
  }

  private hasEnded({ wait }: Pause): boolean {
    return wait?.isOver(this.runtime.clock.now()) ?? false;
  }

  private forget(id: string): void {
    this.paused.delete(id);
    this.watchdog.forget(id);
  }

  private async workWhileDue(id: string): Promise<void> {
    let before: State | undefined;
    while (this.loop.running) {
      this.changed.delete(id);
      this.watchdog.stepBegan(id);
      const state = await this.streams.load(id);
      if (before !== undefined && state !== before) this.watchdog.succeeded();
      if (!this.isDue(id, state)) break;
      const answer = await this.step(id, state, before);
      if (answer instanceof NotYet) {
        this.watchdog.forget(id);
        this.pause(id, answer.lookAgainInMs, { failures: 0 });
        return;
      }
      before = state;
    }
    this.forget(id);
  }

  private async step(id: string, state: State, before?: State): Promise<unknown> {
    const { kind } = this.streams;
    try {
      if (state === before) throw new NoProgress();
      return await traced(`work ${kind.name}`, this.streams.traceparentOf(id), {}, () =>
        this.work(state, this.streams.timeOf(id)),
      );
    } catch (error) {
      if (isBug(error)) this.watchdog.metBug(id, kind.customerOf(state), error);
      else this.watchdog.forget(id);
      throw error;
    }
  }
}
