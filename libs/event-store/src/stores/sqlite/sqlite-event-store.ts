import type { ServiceName } from '@redress/contracts';
import type { Database, Statement } from 'better-sqlite3';
import { RevisionConflict } from '../../failures';
import type { Envelope } from '../../log/envelope';
import { EVENT_COLUMNS, fromRow, toRow, type EventRow } from '../event-row';
import { NO_STREAM, type EventStore, type LogPage, type Position } from '../event-store';
import { GroupCommit } from '../group-commit';
import { PageReader } from './page-reader';

/** Checks and inserts one append, inside the group's transaction. */
export type SqliteCommits = GroupCommit<() => boolean>;

/** The services' logs share one file, so that one fsync serves them all. */
export function groupCommitsOf(db: Database): SqliteCommits {
  const transaction = db.transaction((writes: (() => boolean)[]) => writes.map((write) => write()));
  return new GroupCommit((writes) => transaction.immediate(writes));
}

export class SqliteEventStore implements EventStore {
  private readonly listeners: (() => void)[] = [];
  private readonly insert: Statement<EventRow>;
  private readonly lastRevision: Statement<[string], { revision: number | null }>;
  private readonly ofStream: Statement<[string, number], EventRow>;
  private readonly pages: PageReader;

  constructor(
    db: Database,
    service: ServiceName,
    private readonly commits: SqliteCommits,
  ) {
    const table = `${service}_events`;
    const columns = Object.entries(EVENT_COLUMNS);
    db.exec(`CREATE TABLE IF NOT EXISTS ${table} (
      position integer PRIMARY KEY,
      ${columns.map((column) => column.join(' ')).join(', ')},
      UNIQUE (stream, revision)
    ) STRICT`);
    this.insert = db.prepare(
      `INSERT INTO ${table} VALUES (NULL, ${columns.map(([name]) => `@${name}`).join()})`,
    );
    this.lastRevision = db.prepare(`SELECT max(revision) AS revision FROM ${table} WHERE stream = ?`);
    this.ofStream = db.prepare(`SELECT * FROM ${table} WHERE stream = ? AND revision >= ? ORDER BY revision`);
    this.pages = new PageReader(db, table);
  }

  async append(stream: string, expectedRevision: number, events: readonly Envelope[]): Promise<void> {
    const rows = events.map(toRow);
    const applied = await this.commits.submit(() => {
      if ((this.lastRevision.get(stream)?.revision ?? NO_STREAM) !== expectedRevision) return false;
      for (const row of rows) this.insert.run(row);
      return true;
    });
    if (!applied) throw new RevisionConflict(stream, expectedRevision);
    for (const listener of this.listeners) listener();
  }

  readStream(stream: string, fromRevision: number): Promise<Envelope[]> {
    return Promise.resolve(this.ofStream.all(stream, fromRevision).map(fromRow));
  }

  readAll(after: Position | undefined, limit: number): Promise<LogPage> {
    return Promise.resolve(this.pages.read(after, limit));
  }

  onAppend(listener: () => void): void {
    this.listeners.push(listener);
  }
}
