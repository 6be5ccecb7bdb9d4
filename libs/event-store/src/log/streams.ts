import {
  Refused,
  isRefusal,
  sum,
  type Decision,
  type DomainEvent,
  type Listing,
  type StreamKind,
} from '@redress/contracts';
import { LRUCache } from 'lru-cache';
import { RevisionConflict, UnreadableEvent } from '../failures';
import type { Page, PageRequest } from '../listings/listings';
import type { Runtime } from '../runtime';
import { readEach } from '../listings/read-each';
import { EMPTY, NO_STREAM, readAfter, type Head } from '../stores/event-store';
import { currentTraceparent, tagSpanWithCase } from '../tracing';
import { isChained, weightOf, type Envelope } from './envelope';

const CACHED_STREAMS = 1000;
/** A state holds at most what its events held, so a few large streams take the room of many small ones. */
const CACHED_BYTES = 24_000_000;
/** No stream counts for more, since the largest are the ones that it costs most to fold again. */
const HEAVIEST_STREAM_BYTES = CACHED_BYTES / 4;
const MAX_CONFLICTS = 20;

/** Who asks for a decision, and because of what. */
export interface Cause {
  actor: string;
  /** A cause with an id takes effect on a stream once, however often it arrives. */
  id?: string;
  /** Tells a repeat from a different request under the same id. */
  fingerprint?: string;
  caseId?: string;
}

export type Decide<State, Event> = (state: State, now: string) => Decision<Event>;

type Effect = Pick<Envelope, 'revision' | 'fingerprint'>;

interface Fold<State> {
  stream: string;
  state: State;
  head: Head;
  last?: Envelope;
  /** The size of the events that were folded. */
  bytes: number;
  /** Each cause that has taken effect. A stream's folds share the one map, which only grows. */
  causes: Map<string, Effect>;
  /** How many times the cache had been emptied when this fold was begun. */
  generation: number;
}

/** Loads and changes the streams of one kind. */
export class Streams<State, Event extends DomainEvent> {
  private readonly folds = new LRUCache<string, Fold<State>>({
    max: CACHED_STREAMS,
    maxSize: CACHED_BYTES,
    sizeCalculation: ({ bytes }) => Math.min(bytes, HEAVIEST_STREAM_BYTES),
  });
  private readonly queues = new Map<string, Promise<unknown>>();
  private readonly listeners: ((id: string, state: State) => void)[] = [];
  private generation = 0;

  constructor(
    private readonly runtime: Runtime<Event>,
    readonly kind: StreamKind<State, Event>,
  ) {
    runtime.listings.track(kind.name, async (id) => this.listingsOf(await this.load(id)));
    runtime.keyring.onErasure(() => this.forget());
    runtime.log.onWentBack(() => this.forget());
  }

  /** Always current: the cache only spares folding again what was folded before. */
  async load(id: string): Promise<State> {
    return (await this.fold(id)).state;
  }

  /** Hears of what this process appends, once it is durable. Other replicas' appends are not heard. */
  onChange(listener: (id: string, state: State) => void): void {
    this.listeners.push(listener);
  }

  /** The trace that the stream's last event belongs to. */
  traceparentOf(id: string): string | undefined {
    return this.folds.peek(id)?.last?.traceparent;
  }

  /** Appends what `decide` answers, deciding again if another writer got in first. Throws `Refused`. */
  decide(id: string, cause: Cause, decide: Decide<State, Event>): Promise<State> {
    return this.inTurn(id, () => this.attempt(id, cause, decide));
  }

  /** The same for a worker, whose cause is whatever the stream last recorded. */
  proceed(id: string, decide: Decide<State, Event>): Promise<State> {
    return this.inTurn(id, () => this.attempt(id, undefined, decide));
  }

  /** For a tool that writes much. Left to the next start, the lists would have to load every stream again. */
  updateLists(): Promise<void> {
    return this.runtime.listings.catchUp();
  }

  /** A page of a list, each entry with its stream's current state. A stream that cannot be read is left out. */
  async list(name: string, request?: PageRequest): Promise<Page<{ state: State; item: string }>> {
    const { listings, logger } = this.runtime;
    const page = await listings.page(name, request);
    return readEach(page, logger, async ({ id, item }) => ({ state: await this.load(id), item }));
  }

  /** The same for a look-up or a decision about money, which must fail rather than rest on a part of the records. */
  async listOrFail(name: string, request?: PageRequest): Promise<Page<{ state: State; item: string }>> {
    const { items, next } = await this.runtime.listings.page(name, request);
    const loaded = items.map(async ({ id, item }) => ({ state: await this.load(id), item }));
    return { items: await Promise.all(loaded), next };
  }

  /** A page of a list for a client, bounded in bytes. */
  pageOfViews<View extends object>(
    name: string,
    request: PageRequest,
    show: (state: State, item: string) => View | undefined,
  ): Promise<Page<View>> {
    return this.runtime.listings.pageOfViews(name, request, async (id, item) =>
      show(await this.load(id), item),
    );
  }

  get dueList(): string {
    return `due/${this.kind.name}`;
  }

  private listingsOf(state: State): Listing[] {
    const dueAt = this.kind.dueAt?.(state);
    const listings = this.kind.listings?.(state) ?? [];
    return dueAt ? [...listings, { list: this.dueList, sort: new Date(dueAt).toISOString() }] : listings;
  }

  private async attempt(id: string, cause: Cause | undefined, decide: Decide<State, Event>): Promise<State> {
    for (let conflicts = 0; ; conflicts += 1) {
      const fold = await this.fold(id);
      if (cause && hasTakenEffect(cause, fold)) return fold.state;
      const time = this.runtime.clock.now();
      const decision = decide(fold.state, time);
      if (isRefusal(decision)) throw new Refused(decision);
      try {
        return decision.length === 0 ? fold.state : await this.append(id, fold, decision, time, cause);
      } catch (error) {
        if (!(error instanceof RevisionConflict) || conflicts === MAX_CONFLICTS) throw error;
      }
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
    this.advance(id, fold, state, envelopes);
    for (const listener of this.listeners) listener(id, state);
    return state;
  }

  private async fold(id: string): Promise<Fold<State>> {
    const known = this.folds.get(id) ?? {
      stream: `${this.kind.name}-${id}`,
      state: this.kind.initial(id),
      head: EMPTY,
      bytes: 0,
      causes: new Map<string, Effect>(),
      generation: this.generation,
    };
    const envelopes = await readAfter(this.runtime.storage.events, known.stream, known.head);
    if (!envelopes) {
      // This empties the cache, so the next fold starts from nothing.
      this.runtime.log.wentBack(
        `A stream of the kind ${this.kind.name} no longer holds the event that it had at revision ${known.head.revision}.`,
      );
      return this.fold(id);
    }
    let { state, head } = known;
    for (const envelope of envelopes) {
      if (!isChained(envelope, head.hash)) {
        throw new UnreadableEvent(
          `The hash chain of ${envelope.stream} breaks at revision ${envelope.revision}`,
        );
      }
      state = this.kind.evolve(state, await this.runtime.log.open(envelope));
      head = envelope;
    }
    return this.advance(id, known, state, envelopes);
  }

  private advance(id: string, from: Fold<State>, state: State, envelopes: Envelope[]): Fold<State> {
    const last = envelopes.at(-1);
    if (!last) return from;
    const { stream, causes, generation } = from;
    for (const { causationId, revision, fingerprint } of envelopes)
      if (causationId && !causes.has(causationId)) causes.set(causationId, { revision, fingerprint });
    const bytes = from.bytes + sum(envelopes.map(weightOf));
    const fold = { stream, state, head: last, last, bytes, causes, generation };
    // A fold that was under way when the cache was emptied may hold what was erased or lost.
    if (generation !== this.generation) return fold;
    if (last.revision > (this.folds.peek(id)?.head.revision ?? NO_STREAM)) this.folds.set(id, fold);
    return fold;
  }

  private forget(): void {
    this.generation += 1;
    this.folds.clear();
  }

  /** Writers of one stream in this process wait for each other, so conflicts come only from other replicas. */
  private async inTurn<T>(id: string, write: () => Promise<T>): Promise<T> {
    const turn = (this.queues.get(id) ?? Promise.resolve()).then(write, write);
    this.queues.set(id, turn);
    try {
      return await turn;
    } finally {
      if (this.queues.get(id) === turn) this.queues.delete(id);
    }
  }
}

function hasTakenEffect({ id, fingerprint }: Cause, { causes, head }: Fold<unknown>): boolean {
  const effect = id === undefined ? undefined : causes.get(id);
  // One that a later fold has added is not in this fold's state. Deciding then ends in a conflict and a new fold.
  if (!effect || effect.revision > head.revision) return false;
  if (effect.fingerprint === fingerprint) return true;
  throw new Refused({
    code: 'idempotency_key_reused',
    detail: 'This Idempotency-Key was first used with a different body.',
  });
}
