import { sum, type LogOwner } from '@redress/contracts';
import type { Statement } from 'better-sqlite3';
import { RevisionConflict } from '../../failures';
import { weightWith, type Envelope } from '../../log/envelope';
import { EVENT_COLUMNS, toRow } from '../event-row';
import { EMPTY, isSameHead, type EventStore, type Head, type LogPage, type Position } from '../event-store';
import type { EventFile } from './event-file';
import { EventReader } from './event-reader';
import { RecentEvents } from './recent-events';

interface StreamRow extends Head {
  number: number;
}

/**
 * Events name their stream by a number. That saves a tenth of the file, and keeps the index entries of streams that
 * began together on the same few pages, so a commit has fewer to write.
 */
export class SqliteEventStore implements EventStore {
  private readonly listeners: (() => void)[] = [];
  private readonly recent = new RecentEvents();
  private readonly insert: Statement;
  private readonly insertStream: Statement<[string]>;
  private readonly streamNamed: Statement<[string], StreamRow>;
  private readonly lastPosition: Statement<[], number | null>;
  private readonly reader: EventReader;

  constructor(
    private readonly file: EventFile,
    service: LogOwner,
  ) {
    const { db } = file.health;
    const [events, streams] = [`${service}_events`, `${service}_streams`];
    const columns = Object.entries({ ...EVENT_COLUMNS, stream: 'integer NOT NULL' });
    db.exec(`CREATE TABLE IF NOT EXISTS ${streams} (number integer PRIMARY KEY, name text NOT NULL UNIQUE) STRICT;
      CREATE TABLE IF NOT EXISTS ${events} (
        position integer PRIMARY KEY,
        ${columns.map((column) => column.join(' ')).join(', ')},
        UNIQUE (stream, revision)
      ) STRICT`);
    this.insert = db.prepare(`INSERT INTO ${events} VALUES (NULL, ${columns.map(() => '?').join()})`);
    this.insertStream = db.prepare(`INSERT INTO ${streams} VALUES (NULL, ?)`);
    this.streamNamed = db.prepare(
      `SELECT number, coalesce(revision, ${EMPTY.revision}) AS revision, coalesce(hash, '') AS hash
       FROM ${streams} LEFT JOIN ${events}
         ON stream = number AND revision = (SELECT max(revision) FROM ${events} WHERE stream = number)
       WHERE name = ?`,
    );
    this.lastPosition = db.prepare<[], number | null>(`SELECT max(position) FROM ${events}`).pluck();
    this.reader = new EventReader(db, events, streams);
    file.onOtherWriter(() => this.recent.forget());
  }

  async append(stream: string, head: Head, events: readonly Envelope[]): Promise<void> {
    const rows = events.map(toRow);
    let [number, position] = [0, 0];
    const applied = await this.file.commits.submit({
      apply: () => {
        const known = this.takeEnd(stream) ?? this.streamNamed.get(stream);
        if (!isSameHead(known ?? EMPTY, head)) return false;
        number = known?.number ?? Number(this.insertStream.run(stream).lastInsertRowid);
        for (const row of rows)
          position = Number(this.insert.run(number, Object.values(row).slice(1)).lastInsertRowid);
        return true;
      },
      committed: () => {
        this.recent.add(events, position, sum(rows.map(({ data }) => weightWith(data))));
        const { revision, hash } = events.at(-1) ?? head;
        this.recent.ends.set(stream, { number, revision, hash });
      },
    });
    if (!applied) throw new RevisionConflict(stream, head.revision);
    for (const listener of this.listeners) listener();
  }

  /** Always asks the file. An answer from memory could miss another process's last write, which would look lost. */
  readStream(stream: string, fromRevision: number): Promise<Envelope[]> {
    this.file.lookForOtherWriters();
    const events = this.file.health.watch(() => this.reader.ofStream(stream, fromRevision));
    const end = events.at(-1) ?? (fromRevision === 0 ? EMPTY : undefined);
    if (end) this.recent.ends.set(stream, { revision: end.revision, hash: end.hash });
    return Promise.resolve(events);
  }

  isKnownEnd(stream: string, head: Head): boolean {
    this.file.lookForOtherWriters();
    const end = this.recent.ends.get(stream);
    return end !== undefined && isSameHead(end, head);
  }

  readAll(after: Position | undefined, limit: number): Promise<LogPage> {
    this.file.lookForOtherWriters();
    const remembered = after === undefined ? undefined : this.recent.pageAfter(Number(after), limit);
    return Promise.resolve(remembered ?? this.file.health.watch(() => this.reader.page(after, limit)));
  }

  length(): Promise<number> {
    return Promise.resolve(this.file.health.watch(() => this.lastPosition.get()) ?? 0);
  }

  onAppend(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Spares the query once. A second append in the same commit, or one after a failed commit, asks the file. */
  private takeEnd(stream: string): StreamRow | undefined {
    const end = this.recent.ends.peek(stream);
    if (end?.number === undefined) return undefined;
    const { number, revision, hash } = end;
    end.number = undefined;
    return { number, revision, hash };
  }
}
