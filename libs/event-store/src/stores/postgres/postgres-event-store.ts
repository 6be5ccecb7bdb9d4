import { randomUUID } from 'node:crypto';
import { escapeIdentifier, type ClientConfig, type Pool } from 'pg';
import type { Logger } from 'pino';
import { PermanentFailure, RevisionConflict } from '../../failures';
import type { Envelope } from '../../log/envelope';
import { fromRow, toRow, type EventRow } from '../event-row';
import type { EventStore, Head, LogPage, Position } from '../event-store';
import { GroupCommit } from '../group-commit';
import { Session } from './connections';

/** A name this long is well within what fits an index entry. */
const MAX_STREAM_BYTES = 2000;

interface Write {
  stream: string;
  revision: number;
  hash: string;
  rows: EventRow[];
}

/** PostgreSQL's text holds neither NUL nor half a surrogate pair. In `data`, JSON has escaped both. */
const isStorable = (value: unknown): boolean =>
  typeof value !== 'string' || !/[\0\p{Surrogate}]/u.test(value);

/** The `events` table of one schema. It writes and listens on a session of its own, and reads through the pool. */
export class PostgresEventStore implements EventStore {
  private readonly listeners: (() => void)[] = [];
  private readonly commits = new GroupCommit<Write>((writes) => this.commit(writes));
  private readonly writer = randomUUID();
  private readonly session: Session;
  private readonly quotedSchema: string;

  constructor(
    private readonly pool: Pool,
    settings: ClientConfig,
    private readonly schema: string,
    logger: Logger,
  ) {
    this.quotedSchema = escapeIdentifier(schema);
    this.session = new Session(settings, logger, async (client) => {
      client.on('notification', ({ payload }) => {
        if (payload !== this.writer) this.hint();
      });
      await client.query(`LISTEN ${this.quotedSchema}`);
    });
  }

  async listen(): Promise<void> {
    await this.session.query('SELECT');
  }

  async append(stream: string, { revision, hash }: Head, events: readonly Envelope[]): Promise<void> {
    const rows = events.map(toRow);
    // Left to the server, one bad append would fail its whole group, and look like an outage.
    if (Buffer.byteLength(stream) > MAX_STREAM_BYTES)
      throw new PermanentFailure(`A stream's name may have at most ${MAX_STREAM_BYTES} bytes`);
    if (!rows.every((row) => Object.values(row).every(isStorable)))
      throw new PermanentFailure(`An envelope for ${JSON.stringify(stream)} holds a NUL or broken Unicode`);
    if (!(await this.commits.submit({ stream, revision, hash, rows })))
      throw new RevisionConflict(stream, revision);
    this.hint();
  }

  async readStream(stream: string, fromRevision: number): Promise<Envelope[]> {
    if (!isStorable(stream)) return [];
    const { rows } = await this.pool.query<EventRow>({
      name: 'read-stream',
      text: `SELECT * FROM ${this.quotedSchema}.events WHERE stream = $1 AND revision >= $2 ORDER BY revision`,
      values: [stream, fromRevision],
    });
    return rows.map(fromRow);
  }

  async readAll(after: Position | undefined, limit: number): Promise<LogPage> {
    const { rows } = await this.pool.query<EventRow & { position: string }>({
      name: 'read-all',
      text: `SELECT * FROM ${this.quotedSchema}.events WHERE position > $1 ORDER BY position LIMIT $2`,
      values: [after ?? 0, limit],
    });
    return {
      events: rows.map(fromRow),
      position: rows.at(-1)?.position ?? after,
      atEnd: rows.length < limit,
    };
  }

  onAppend(listener: () => void): void {
    this.listeners.push(listener);
  }

  close(): Promise<void> {
    return this.session.close();
  }

  private async commit(writes: Write[]): Promise<boolean[]> {
    const answers = await this.session.query<{ applied: boolean }>(
      `SELECT applied FROM ${this.quotedSchema}.append_after($1)`,
      [JSON.stringify(writes)],
    );
    // Inside the commit, NOTIFY would hold a server-wide lock across the fsync. A lost hint costs one poll.
    this.session.query('SELECT pg_notify($1, $2)', [this.schema, this.writer]).catch(() => undefined);
    return answers.map(({ applied }) => applied);
  }

  private hint(): void {
    for (const listener of this.listeners) listener();
  }
}
