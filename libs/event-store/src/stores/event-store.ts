import type { Envelope } from '../log/envelope';

export const NO_STREAM = -1;

/** A place in a service's whole log. Only the store that gave it out can read it. */
export type Position = string;

export interface LogPage {
  events: Envelope[];
  /** Where to go on from. */
  position: Position | undefined;
  atEnd: boolean;
}

/** One service's append-only log. Every adapter passes `event-store.suite.ts`. */
export interface EventStore {
  /** All or nothing, and durable once it resolves. Throws `RevisionConflict`. */
  append(stream: string, expectedRevision: number, events: readonly Envelope[]): Promise<void>;
  readStream(stream: string, fromRevision: number): Promise<Envelope[]>;
  /** In commit order: no event ever appears behind a position that was already given out. */
  readAll(after: Position | undefined, limit: number): Promise<LogPage>;
  /** How many events the log holds, where that is cheap to say. For showing progress. */
  length?(): Promise<number>;
  /** A hint that there is more to read. It may be missed, so readers also poll. */
  onAppend(listener: () => void): void;
}
