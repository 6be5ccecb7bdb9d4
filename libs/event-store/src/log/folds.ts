import { sum, type DomainEvent, type StreamKind } from '@redress/contracts';
import { LRUCache } from 'lru-cache';
import { UnreadableEvent } from '../failures';
import type { Runtime } from '../runtime';
import { EMPTY, NO_STREAM, readAfter, type Head } from '../stores/event-store';
import { isChained, weightOf, type Envelope } from './envelope';

const CACHED_STREAMS = 1000;
/** A state holds at most what its events held, so a few large streams take the room of many small ones. */
const CACHED_BYTES = 24_000_000;
/** No stream counts for more, since the largest are the ones that it costs most to fold again. */
const HEAVIEST_STREAM_BYTES = CACHED_BYTES / 4;

type Effect = Pick<Envelope, 'revision' | 'fingerprint'>;

/** A stream's state after some of its events. */
export interface Fold<State> {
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

/** Folds the streams of one kind, and keeps the latest folds of those in use. */
export class Folds<State, Event extends DomainEvent> {
  private readonly cache = new LRUCache<string, Fold<State>>({
    max: CACHED_STREAMS,
    maxSize: CACHED_BYTES,
    sizeCalculation: ({ bytes }) => Math.min(bytes, HEAVIEST_STREAM_BYTES),
  });
  private generation = 0;

  constructor(
    private readonly runtime: Runtime<Event>,
    private readonly kind: StreamKind<State, Event>,
  ) {
    runtime.keyring.onErasure(() => this.forget());
    runtime.log.onWentBack(() => this.forget());
  }

  /** The fold may be behind the store. */
  cached(id: string): Fold<State> | undefined {
    return this.cache.get(id);
  }

  /** Like `cached`, but it does not count as a use. */
  peek(id: string): Fold<State> | undefined {
    return this.cache.peek(id);
  }

  /** Folds what the store holds beyond what is cached. */
  async current(id: string): Promise<Fold<State>> {
    const known = this.cache.get(id) ?? {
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
      return this.current(id);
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

  advance(id: string, from: Fold<State>, state: State, envelopes: Envelope[]): Fold<State> {
    const last = envelopes.at(-1);
    if (!last) return from;
    const { stream, causes, generation } = from;
    for (const { causationId, revision, fingerprint } of envelopes)
      if (causationId && !causes.has(causationId)) causes.set(causationId, { revision, fingerprint });
    const bytes = from.bytes + sum(envelopes.map(weightOf));
    const fold = { stream, state, head: last, last, bytes, causes, generation };
    // A fold that was under way when the cache was emptied may hold what was erased or lost.
    if (generation !== this.generation) return fold;
    if (last.revision > (this.cache.peek(id)?.head.revision ?? NO_STREAM)) this.cache.set(id, fold);
    return fold;
  }

  private forget(): void {
    this.generation += 1;
    this.cache.clear();
  }
}
