import type { ServiceName } from '@redress/contracts';
import type { Statement } from 'better-sqlite3';
import { RevisionConflict } from '../../failures';
import type { Envelope } from '../../log/envelope';
import { EVENT_COLUMNS, fromRow, toRow, type EventRow } from '../event-row';
import { NO_STREAM, type EventStore, type LogPage, type Position } from '../event-store';
import type { EventFile } from './event-file';
import { PageReader } from './page-reader';
import { RecentEvents } from './recent-events';

export class SqliteEventStore implements EventStore {
  private readonly listeners: (() => void)[] = [];
  private readonly recent = new RecentEvents();
  private readonly insert: Statement;
  private readonly lastRevision: Statement<[string], number | null>;
  private readonly ofStream: Statement<[string, number], EventRow>;
  private readonly pages: PageReader;

  constructor(
    private readonly file: EventFile,
    service: ServiceName,
  ) {
    const { db } = file;
    const table = `${service}_events`;
    const columns = Object.entries(EVENT_COLUMNS);
    db.exec(`CREATE TABLE IF NOT EXISTS ${table} (
      position integer PRIMARY KEY,
      ${columns.map((column) => column.join(' ')).join(', ')},
      UNIQUE (stream, revision)
    ) STRICT`);
    this.insert = db.prepare(`INSERT INTO ${table} VALUES (NULL, ${columns.map(() => '?').join()})`);
    this.lastRevision = db
      .prepare<[string], number | null>(`SELECT max(revision) FROM ${table} WHERE stream = ?`)
      .pluck();
    this.ofStream = db.prepare(`SELECT * FROM ${table} WHERE stream = ? AND revision >= ? ORDER BY revision`);
    this.pages = new PageReader(db, table);
    file.onOtherWriter(() => this.recent.forget());
  }

  async append(stream: string, expectedRevision: number, events: readonly Envelope[]): Promise<void> {
    const rows = events.map((event) => Object.values(toRow(event)));
    let position = 0;
    const applied = await this.file.commits.submit({
      apply: () => {
        if ((this.lastRevision.get(stream) ?? NO_STREAM) !== expectedRevision) return false;
        for (const row of rows) position = Number(this.insert.run(row).lastInsertRowid);
        return true;
      },
      committed: () => this.recent.add(events, position),
    });
    if (!applied) throw new RevisionConflict(stream, expectedRevision);
    for (const listener of this.listeners) listener();
  }

  readStream(stream: string, fromRevision: number): Promise<Envelope[]> {
    this.file.lookForOtherWriters();
    const { heads } = this.recent;
    if ((heads.get(stream) ?? Infinity) < fromRevision) return Promise.resolve([]);
    const events = this.ofStream.all(stream, fromRevision).map(fromRow);
    // An empty answer shows only that the stream ends before `fromRevision`, which is all that is asked of a head.
    heads.set(stream, events.at(-1)?.revision ?? fromRevision - 1);
    return Promise.resolve(events);
  }

  readAll(after: Position | undefined, limit: number): Promise<LogPage> {
    this.file.lookForOtherWriters();
    const remembered = after === undefined ? undefined : this.recent.pageAfter(Number(after), limit);
    return Promise.resolve(remembered ?? this.pages.read(after, limit));
  }

  onAppend(listener: () => void): void {
    this.listeners.push(listener);
  }
}
