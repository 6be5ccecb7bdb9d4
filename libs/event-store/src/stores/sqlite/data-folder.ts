import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LogOwner } from '@redress/contracts';
import Sqlite, { type Database } from 'better-sqlite3';
import type { Kysely } from 'kysely';
import { migrateSqlite, type MigrationSet } from '../migrations';
import type { Locks, Storage } from '../storage';
import { FILE_MIGRATIONS, KEY_MIGRATIONS, tableMigrations } from '../table-migrations';
import type { FileTables, KeyTables, Tables } from '../tables';
import { kyselyOn } from './dialect';
import { EventFile } from './event-file';
import { FileHealth } from './file-health';
import { SqliteEventStore } from './sqlite-event-store';

const FORMAT_VERSION = 2;
/** The cache for each file. The operating system caches them too. */
const CACHE_KIB = 6000;
const BULK_LOG_BYTES = 64 * 2 ** 20;
const PAGE_BYTES = 4096;
/** An event can take a few kilobytes, and the end of a page that is too short for the next one is wasted. */
const EVENT_PAGE_BYTES = 16_384;

const RESTORE = 'Restore a backup.';
export const REPAIR_ADVICE =
  '`redress replay read-models --repair` mends a read model; anything else needs a backup.';

export class DataFolderError extends Error {}

/** Only one process serves a folder, so there is nobody to lock out. */
const UNCONTENDED: Locks = { tryWith: (_name, work) => work().then(() => true) };

/** The embedded shape's storage: one file of events, one of keys, one of attachments, and one of tables for each service. */
export class DataFolder {
  private readonly files: Database[] = [];
  private readonly storages = new Map<LogOwner, Promise<Storage>>();
  private readonly events: EventFile;
  private readonly keyFile: Database;
  private readonly keyHealth: FileHealth;
  private fileTables?: Promise<Kysely<FileTables>>;
  private readonly keys: Kysely<KeyTables>;

  constructor(readonly path: string) {
    mkdirSync(path, { recursive: true, mode: 0o700 });
    this.events = new EventFile(new FileHealth(this.open('events', 'FULL', EVENT_PAGE_BYTES), RESTORE));
    this.keyFile = this.open('keys', 'FULL');
    this.keyFile.pragma('secure_delete = ON');
    this.keyFile.pragma('temp_store = MEMORY');
    this.keyHealth = new FileHealth(this.keyFile, RESTORE);
    this.keys = kyselyOn(this.keyHealth);
  }

  /** The operating system drops the lock with the process, so a crash leaves nothing to clean up. */
  claimForServing(): void {
    const lock = new Sqlite(join(this.path, 'serve.lock'), { timeout: 0 });
    this.files.push(lock);
    try {
      lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    } catch (cause) {
      throw new DataFolderError(`Another Redress is already serving ${this.path}. Stop it first.`, { cause });
    }
  }

  /** An import writes the same index pages again and again, so it pays to empty the write-ahead logs less often. */
  expectBulkWrites(): void {
    for (const file of this.files)
      file.pragma(
        `wal_autocheckpoint = ${BULK_LOG_BYTES / Number(file.pragma('page_size', { simple: true }))}`,
      );
  }

  /** Always the same for one service, since a store remembers the end of its log. */
  storageOf(service: LogOwner): Promise<Storage> {
    const storage = this.storages.get(service) ?? this.openStorage(service);
    this.storages.set(service, storage);
    return storage;
  }

  /** A deleted key lingers in the write-ahead log, and in any page that it was moved out of. This removes both. */
  scrubKeys(): void {
    this.keyFile.exec('VACUUM');
    if (this.keyFile.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) !== 0) {
      throw new DataFolderError(
        `Another program is reading keys.sqlite in ${this.path}, so deleted keys are still in the file. Try again when it has finished.`,
      );
    }
  }

  close(): void {
    for (const file of this.files) file.close();
  }

  private async openStorage(service: LogOwner): Promise<Storage> {
    // After a power cut these tables may be behind the log, never ahead of it, and they catch up.
    const file = this.open(service, 'NORMAL');
    const health = new FileHealth(file, REPAIR_ADVICE);
    const tables = kyselyOn<Tables>(health);
    const migrate = (set: MigrationSet): Promise<void> => migrateSqlite(tables, set);
    await migrate(tableMigrations({ dialect: 'sqlite' }));
    await migrateSqlite(this.keys, KEY_MIGRATIONS);
    const events = new SqliteEventStore(this.events, service);
    const check = (): void => {
      for (const each of [this.events.health, this.keyHealth, health]) each.check();
    };
    return {
      events,
      tables,
      keys: this.keys,
      files: () => (this.fileTables ??= this.openFileTables()),
      locks: UNCONTENDED,
      // Every turn starts at Customer. Turns that leave it together stay together, as all services share one thread.
      lull: service === 'customer' ? () => this.events.activity.lull() : undefined,
      migrate,
      check,
      // Taking the connection waits for any transaction on it, inside which SQLite cannot rewrite a file.
      scrubKeys: () => this.keys.connection().execute(() => Promise.resolve().then(() => this.scrubKeys())),
    };
  }

  private async openFileTables(): Promise<Kysely<FileTables>> {
    const tables = kyselyOn<FileTables>(
      new FileHealth(this.open('files', 'FULL', EVENT_PAGE_BYTES), RESTORE),
    );
    await migrateSqlite(tables, FILE_MIGRATIONS);
    return tables;
  }

  private open(name: string, synchronous: 'FULL' | 'NORMAL', pageBytes = PAGE_BYTES): Database {
    const file = join(this.path, `${name}.sqlite`);
    writeFileSync(file, '', { flag: 'a', mode: 0o600 });
    const db = new Sqlite(file);
    this.files.push(db);
    const version = Number(db.pragma('user_version', { simple: true }));
    if (version > FORMAT_VERSION) {
      throw new DataFolderError(
        `${file} is in format ${version}, from a newer release of Redress. Upgrade this one.`,
      );
    }
    if (version !== 0 && version < FORMAT_VERSION)
      throw new DataFolderError(`${file} is in format ${version}, which no release of Redress wrote.`);
    db.pragma(`page_size = ${pageBytes}`);
    db.pragma('journal_mode = WAL');
    db.pragma(`cache_size = -${CACHE_KIB}`);
    db.pragma(`synchronous = ${synchronous}`);
    if (version === 0) db.pragma(`user_version = ${FORMAT_VERSION}`);
    return db;
  }
}
