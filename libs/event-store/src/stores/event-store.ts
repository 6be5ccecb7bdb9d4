import type { Envelope } from '../log/envelope';

export const NO_STREAM = -1;

const SEARCH_PAGE_SIZE = 1000;

/** Where a stream ends. After lost commits a revision is used again, so only the hash says which event it is. */
export type Head = Pick<Envelope, 'revision' | 'hash'>;

/** The head of a stream that has no events. */
export const EMPTY: Head = { revision: NO_STREAM, hash: '' };

export const isSameHead = (one: Head, other: Head): boolean =>
  one.revision === other.revision && one.hash === other.hash;

/** A place in a service's whole log. Only the store that gave it out can read it. */
export type Position = string;

export interface LogPage {
  /** May be empty before the end, where the store's log also holds other services' records. */
  events: Envelope[];
  /** Where to go on from. */
  position: Position | undefined;
  atEnd: boolean;
  /** The hash of the event at the place that was read from, where the same read can tell. */
  follows?: string;
}

/** One service's append-only log. Every adapter passes `event-store.suite.ts`. */
export interface EventStore {
  /** An append is all or nothing, and durable once it resolves. Throws `RevisionConflict` unless the stream ends at `head`. */
  append(stream: string, head: Head, events: readonly Envelope[]): Promise<void>;
  readStream(stream: string, fromRevision: number): Promise<Envelope[]>;
  /** Whether the store knows, without reading, that the stream ends at `head`. */
  isKnownEnd?(stream: string, head: Head): boolean;
  /** Events come in commit order: no event ever appears behind a position that was already given out. */
  readAll(after: Position | undefined, limit: number): Promise<LogPage>;
  /** How many events the log holds, where that is cheap to say. For showing progress. */
  length?(): Promise<number>;
  /** A hint that there is more to read. It may be missed, so readers also poll. */
  onAppend(listener: () => void): void;
}

/** The events that follow `head`, in one read. Undefined if the store no longer holds the event that `head` names. */
export async function readAfter(
  store: EventStore,
  stream: string,
  head: Head,
): Promise<Envelope[] | undefined> {
  if (store.isKnownEnd?.(stream, head)) return [];
  if (head.revision === NO_STREAM) return store.readStream(stream, 0);
  const [first, ...rest] = await store.readStream(stream, head.revision);
  return first && isSameHead(first, head) ? rest : undefined;
}

/** The first event past `after`, however many records of others come before it. */
export async function firstEventAfter(
  store: EventStore,
  after: Position | undefined,
): Promise<Envelope | undefined> {
  let page = await store.readAll(after, 1);
  while (page.events.length === 0 && !page.atEnd) page = await store.readAll(page.position, SEARCH_PAGE_SIZE);
  return page.events[0];
}
