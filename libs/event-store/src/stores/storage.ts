import type { Kysely } from 'kysely';
import type { EventStore } from './event-store';
import type { KeyTables, Tables } from './tables';

/** Keeps two replicas from doing the same work at once. A lock ends with the process that holds it. */
export interface Locks {
  /** Runs `work` unless the lock is taken, and answers whether it ran. */
  tryWith(name: string, work: () => Promise<void>): Promise<boolean>;
}

/** Everything that one service stores. */
export interface Storage {
  events: EventStore;
  tables: Kysely<Tables>;
  keys: Kysely<KeyTables>;
  locks: Locks;
  /** Throws the cause while damage or a failure to write that was met earlier lasts. */
  check?(): void;
}
