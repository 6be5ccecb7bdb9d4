import type { DomainEvent, Recorded } from './catalog';

/** Puts a stream, or one item inside it, on a named list. Lists hold ids and times, never personal data. */
export interface IndexEntry {
  list: string;
  /** Lists are read in this order; usually a time in UTC. */
  sort: string;
  item?: string;
}

/** All that the runtime knows about a kind of stream. Every function here is pure. */
export interface StreamKind<State, Event extends DomainEvent> {
  name: string;
  initial(id: string): State;
  evolve(state: State, event: Recorded<Event>): State;
  /** Whose stream this is: it picks the encryption key and the message key. */
  customerOf(state: State): string | undefined;
  indexEntries?(state: State): IndexEntry[];
  /** For items that grow in number without limit: only those that an event changed are listed again. */
  items?: {
    changedBy(event: Event): string | undefined;
    indexEntries(state: State, item: string): IndexEntry[];
  };
  /** When a worker should next look at the stream: now for slow work, later for a deadline. */
  dueAt?(state: State): string | undefined;
}
