import type { Kysely } from 'kysely';
import type { EventStore } from './event-store';
import type { MigrationSet } from './migrations';
import type { FileTables, KeyTables, Tables } from './tables';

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
  /** This table is as durable as the log. It is made on first use. */
  files(): Promise<Kysely<FileTables>>;
  locks: Locks;
  /** Brings tables of the service's own, which it keeps beside `tables`, up to date. */
  migrate(set: MigrationSet): Promise<void>;
  /** Resolves when the work at hand is done, or after a moment, so that what it leads to is passed on together. */
  lull?(): Promise<void>;
  /** Empty tables that nobody else sees and that end with the storage, where its server can hold them. */
  temporaryTables?(): Promise<Kysely<Tables>>;
  /** Removes what is left of deleted keys, where they linger in a file. */
  scrubKeys?(): Promise<void>;
  /** Throws the cause while damage or a failure to write that was met earlier lasts. */
  check?(): void;
}
