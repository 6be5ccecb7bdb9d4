import {
  MINUTE,
  Refused,
  compareTimes,
  isRefusal,
  type Decision,
  type DomainEvent,
  type IndexEntry,
  type StreamKind,
} from '@redress/contracts';
import { RevisionConflict } from '../failures';
import { KeyedQueue } from '../keyed-queue';
import type { Page, PageRequest, Reindexing } from '../read-model/read-model';
import type { Runtime } from '../runtime';
import { readEach } from '../read-model/read-each';
import { isSameHead, type Head } from '../stores/event-store';
import { currentTraceparent, tagSpanWithCase } from '../tracing';
import type { Envelope } from './envelope';
import { Folds, type Fold } from './folds';

const MAX_CONFLICTS = 20;
const CLOCKS_MAY_DIFFER_MS = 10 * MINUTE;

/** Who asks for a decision, and because of what. */
export interface Cause {
  actor: string;
  /** A cause with an id takes effect on a stream once, however often it arrives. */
  id?: string;
  /** The id that an older release gave this cause, so that a repeat across an upgrade is still a repeat. */
  formerId?: string;
  /** Tells a repeat from a different request under the same id. */
  fingerprint?: string;
  caseId?: string;
}

export type Decide<State, Event> = (state: State, now: string) => Decision<Event>;

/** The events that a decision appended, and the state after them. */
export interface Decided<State, Event> {
  state: State;
  events: readonly Event[];
}

interface Planned<State, Event> {
  fold: Fold<State>;
  time: string;
  events: readonly Event[];
}

/** Loads and changes the streams of one kind. */
export class Streams<State, Event extends DomainEvent> {
  private readonly folds: Folds<State, Event>;
  /** Writers of one stream in this process wait for each other, so conflicts come only from other replicas. */
  private readonly writers = new KeyedQueue();
  private readonly listeners: ((id: string, state: State) => void)[] = [];

  constructor(
    private readonly runtime: Runtime<Event>,
    readonly kind: StreamKind<State, Event>,
  ) {
    this.folds = new Folds(runtime, kind);
    runtime.readModel.track(kind.name, (id, envelopes) => this.reindex(id, envelopes));
  }

  /** Always current: the cache only spares folding again what was folded before. */
  async load(id: string): Promise<State> {
    return (await this.folds.current(id)).state;
  }

  /** The state after that event or a later one, for a reader that follows the log. */
  async loadAfter(id: string, event: Head): Promise<State> {
    const cached = this.folds.cached(id);
    return cached && isSameHead(cached.head, event) ? cached.state : this.load(id);
  }

  /** Hears of what this process appends, once it is durable. Other replicas' appends are not heard. */
  onChange(listener: (id: string, state: State) => void): void {
    this.listeners.push(listener);
  }

  /** The trace that the stream's last event belongs to. */
  traceparentOf(id: string): string | undefined {
    return this.folds.peek(id)?.last?.traceparent;
  }

  /** The time by which a stream that was just loaded is due. */
  timeOf(id: string): string {
    return this.timeIn(this.folds.peek(id));
  }

  /** Appends what `decide` answers, deciding again if another writer got in first. Throws `Refused`. */
  async decide(id: string, cause: Cause, decide: Decide<State, Event>): Promise<State> {
    return (await this.writers.run(id, () => this.attempt(id, cause, decide))).state;
  }

  /** Decides for a worker, whose cause is whatever the stream last recorded. */
  async proceed(id: string, decide: Decide<State, Event>): Promise<State> {
    return (await this.proceedWithEvents(id, decide)).state;
  }

  /** For a worker whose next step depends on what was appended. */
  proceedWithEvents(id: string, decide: Decide<State, Event>): Promise<Decided<State, Event>> {
    return this.writers.run(id, () => this.attempt(id, undefined, decide));
  }

  /** Catches the lists up, for a tool that writes much. Left to the next start, the lists would have to load every stream again. */
  updateLists(): Promise<void> {
    return this.runtime.readModel.catchUp();
  }

  /** A page of a list, each entry with its stream's current state. A stream that cannot be read is left out. */
  async list(name: string, request?: PageRequest): Promise<Page<{ state: State; item: string }>> {
    const { readModel, logger } = this.runtime;
    const page = await readModel.page(name, request);
    return readEach(page, logger, async ({ id, item }) => ({ state: await this.load(id), item }));
  }

  /** A page for a look-up or a decision about money, which must fail rather than rest on a part of the records. */
  async listOrFail(name: string, request?: PageRequest): Promise<Page<{ state: State; item: string }>> {
    const { items, next } = await this.runtime.readModel.page(name, request);
    const loaded = items.map(async ({ id, item }) => ({ state: await this.load(id), item }));
    return { items: await Promise.all(loaded), next };
  }

  /** A page of a list for a client, bounded in bytes. */
  pageOfViews<View extends object>(
    name: string,
    request: PageRequest,
    show: (state: State, item: string) => View | undefined,
  ): Promise<Page<View>> {
    return this.runtime.readModel.pageOfViews(name, request, async (id, item) =>
      show(await this.load(id), item),
    );
  }

  get dueList(): string {
    return `due/${this.kind.name}`;
  }

  private async reindex(id: string, envelopes: Envelope[]): Promise<Reindexing> {
    const state = await this.load(id);
    const indexEntries = this.indexEntriesOf(state);
    const { items } = this.kind;
    if (!items) return { indexEntries };
    const events = await Promise.all(envelopes.map((envelope) => this.runtime.log.open(envelope)));
    const changed = [...new Set(events.flatMap((event) => items.changedBy(event) ?? []))];
    return {
      indexEntries: [...indexEntries, ...changed.flatMap((item) => items.indexEntries(state, item))],
      items: changed,
    };
  }

  private indexEntriesOf(state: State): IndexEntry[] {
    const dueAt = this.kind.dueAt?.(state);
    const indexEntries = this.kind.indexEntries?.(state) ?? [];
    return dueAt
      ? [...indexEntries, { list: this.dueList, sort: new Date(dueAt).toISOString() }]
      : indexEntries;
  }

  /** A stream that was written under a time that the clock has given up keeps that time while it has work or deadlines. */
  private timeIn(fold?: Fold<State>): string {
    const now = this.runtime.clock.now();
    const abandoned = this.runtime.clock.abandoned?.();
    if (abandoned === undefined || !fold?.last || compareTimes(fold.last.time, now) < CLOCKS_MAY_DIFFER_MS)
      return now;
    return this.kind.dueAt?.(fold.state) === undefined ? now : abandoned;
  }

  private async attempt(
    id: string,
    cause: Cause | undefined,
    decide: Decide<State, Event>,
  ): Promise<Decided<State, Event>> {
    for (let conflicts = 0; ; conflicts += 1) {
      const { fold, time, events } =
        (conflicts === 0 && this.plannedOnCache(id, cause, decide)) ||
        this.planned(await this.folds.current(id), cause, decide);
      try {
        const state = events.length === 0 ? fold.state : await this.append(id, fold, events, time, cause);
        return { state, events };
      } catch (error) {
        if (!(error instanceof RevisionConflict) || conflicts === MAX_CONFLICTS) throw error;
      }
    }
  }

  private planned(
    fold: Fold<State>,
    cause: Cause | undefined,
    decide: Decide<State, Event>,
  ): Planned<State, Event> {
    const time = this.timeIn(fold);
    const decision = cause && hasTakenEffect(cause, fold) ? [] : decide(fold.state, time);
    if (isRefusal(decision)) throw new Refused(decision);
    return { fold, time, events: decision };
  }

  /** An append fails unless the cache was current, which spares a read. Any other outcome must rest on one. */
  private plannedOnCache(
    id: string,
    cause: Cause | undefined,
    decide: Decide<State, Event>,
  ): Planned<State, Event> | false {
    const fold = this.folds.cached(id);
    // A store that knows its streams' ends has no read to spare.
    if (!fold || this.runtime.storage.events.isKnownEnd) return false;
    try {
      const planned = this.planned(fold, cause, decide);
      return planned.events.length > 0 && planned;
    } catch {
      return false;
    }
  }

  private async append(
    id: string,
    fold: Fold<State>,
    events: readonly Event[],
    time: string,
    cause: Cause = { actor: this.runtime.actor, id: fold.last?.id },
  ): Promise<State> {
    const { actor, id: causationId, fingerprint, caseId } = cause;
    // Folding first keeps out of the log any event that could not be folded later.
    const state = events.reduce(
      (before, event) => this.kind.evolve(before, { time, actor, ...event }),
      fold.state,
    );
    const provenance = {
      time,
      actor,
      causationId,
      fingerprint,
      caseId,
      customerId: this.kind.customerOf(state),
      traceparent: currentTraceparent(),
    };
    const envelopes = await this.runtime.log.append(fold.stream, fold.head, events, provenance);
    tagSpanWithCase(envelopes.at(-1)?.caseId);
    this.folds.advance(id, fold, state, envelopes);
    for (const listener of this.listeners) listener(id, state);
    return state;
  }
}

function hasTakenEffect({ id, formerId, fingerprint }: Cause, { causes, head }: Fold<unknown>): boolean {
  const effect = id === undefined ? undefined : (causes.get(id) ?? causes.get(formerId ?? id));
  // One that a later fold has added is not in this fold's state. Deciding then ends in a conflict and a new fold.
  if (!effect || effect.revision > head.revision) return false;
  if (effect.fingerprint === fingerprint) return true;
  throw new Refused({
    code: 'idempotency_key_reused',
    detail: 'This Idempotency-Key was first used with a different body.',
  });
}
