import { randomUUID } from 'node:crypto';
import { escapeIdentifier, type ClientConfig, type Pool } from 'pg';
import type { Logger } from 'pino';
import { PermanentFailure, RevisionConflict } from '../../failures';
import type { Envelope } from '../../log/envelope';
import { type Activity } from '../activity';
import { fromRow, toRow, type EventRow } from '../event-row';
import type { EventStore, Head, LogPage, Position } from '../event-store';
import { GroupCommit } from '../group-commit';
import { shared, SharedCalls } from '../shared-calls';
import { Session } from './connections';

/** A name this long is well within what fits an index entry. */
const MAX_STREAM_BYTES = 2000;

const STREAMS_PER_READ = 64;

interface Write {
  stream: string;
  revision: number;
  hash: string;
  rows: EventRow[];
}

interface Read {
  stream: string;
  fromRevision: number;
}

/** PostgreSQL's text holds neither NUL nor half a surrogate pair. In `data`, JSON has escaped both. */
const isStorable = (value: unknown): boolean =>
  typeof value !== 'string' || !/[\0\p{Surrogate}]/u.test(value);

/** The `events` table of one schema. It writes and listens on a session of its own, and reads through the pool. */
export class PostgresEventStore implements EventStore {
  private readonly listeners: (() => void)[] = [];
  private readonly commits = new GroupCommit<Write>((writes) => this.commit(writes));
  private readonly reads = new SharedCalls<Read, EventRow[]>(
    (reads) => this.readStreams(reads),
    STREAMS_PER_READ,
  );
  /** Each notice wakes every listener in the database, so one serves all the commits before a lull. */
  private readonly notify = shared(
    // Inside the commit, NOTIFY would hold a server-wide lock across the fsync. A lost hint costs one poll.
    () => this.session.query('SELECT pg_notify($1, $2)', [this.schema, this.writer]),
    () => this.activity.lull(),
  );
  private readonly writer = randomUUID();
  private readonly session: Session;
  private readonly quotedSchema: string;

  constructor(
    private readonly pool: Pool,
    settings: ClientConfig,
    private readonly schema: string,
    logger: Logger,
    private readonly activity: Activity,
  ) {
    this.quotedSchema = escapeIdentifier(schema);
    this.session = new Session(settings, logger, activity, async (client) => {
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
    return ((await this.reads.ask({ stream, fromRevision })) ?? []).map(fromRow);
  }

  async readAll(after: Position | undefined, limit: number): Promise<LogPage> {
    const { rows: found } = await this.pool.query<EventRow & { position: string }>({
      name: 'read-all',
      text: `SELECT * FROM ${this.quotedSchema}.events WHERE position >= $1 ORDER BY position LIMIT $2`,
      values: [after ?? 0, limit + 1],
    });
    const rows = found.filter(({ position }) => position !== after).slice(0, limit);
    return {
      events: rows.map(fromRow),
      position: rows.at(-1)?.position ?? after,
      atEnd: rows.length < limit,
      follows: found.find(({ position }) => position === after)?.hash,
    };
  }

  onAppend(listener: () => void): void {
    this.listeners.push(listener);
  }

  close(): Promise<void> {
    return this.session.close();
  }

  private async readStreams(reads: Read[]): Promise<EventRow[][]> {
    const { rows } = await this.pool.query<EventRow & { read: number }>({
      name: 'read-streams',
      text: `SELECT read::integer, found.* FROM unnest($1::text[], $2::integer[]) WITH ORDINALITY wanted (name, first, read),
        LATERAL (SELECT * FROM ${this.quotedSchema}.events WHERE stream = name AND revision >= first ORDER BY revision) found
        ORDER BY read, revision`,
      values: [reads.map(({ stream }) => stream), reads.map(({ fromRevision }) => fromRevision)],
    });
    const streams = reads.map((): EventRow[] => []);
    for (const row of rows) streams[row.read - 1]?.push(row);
    return streams;
  }

  private async commit(writes: Write[]): Promise<boolean[]> {
    const answers = await this.session.query<{ applied: boolean }>(
      `SELECT applied FROM ${this.quotedSchema}.append_after($1)`,
      [JSON.stringify(writes)],
    );
    this.notify().catch(() => undefined);
    return answers.map(({ applied }) => applied);
  }

  private hint(): void {
    for (const listener of this.listeners) listener();
  }
}
