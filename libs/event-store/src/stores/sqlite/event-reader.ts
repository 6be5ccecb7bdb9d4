// The driver passes a row to a function in half the time that it takes to return one, which an audit of millions feels.
import type { Database, Statement } from 'better-sqlite3';
import type { Envelope } from '../../log/envelope';
import { fromRow } from '../event-row';
import type { LogPage, Position } from '../event-store';

/** The rows being read. A query runs to its end without yielding, so there is only ever one. */
const collected: Envelope[] = [];

function collect(
  stream: string,
  revision: number,
  id: string,
  type: string,
  schema_version: number,
  time: string,
  actor: string,
  customer_id: string | null,
  case_id: string | null,
  causation_id: string | null,
  fingerprint: string | null,
  traceparent: string | null,
  data: string,
  hash: string,
): void {
  collected.push(
    fromRow({
      stream,
      revision,
      id,
      type,
      schema_version,
      time,
      actor,
      customer_id,
      case_id,
      causation_id,
      fingerprint,
      traceparent,
      data,
      hash,
    }),
  );
}

/** Reads one service's events. */
export class EventReader {
  private readonly inLog: Statement<[number, number], number>;
  private readonly inStream: Statement<[string, number], number>;

  constructor(db: Database, events: string, streams: string) {
    db.function('collect', { directOnly: true }, collect);
    // An event whose stream has lost its row stays in sight, and fails its hash.
    const select = `SELECT position, collect(
      coalesce(name, ''), revision, id, type, schema_version, time, actor,
      customer_id, case_id, causation_id, fingerprint, traceparent, data, hash
    ) FROM ${events} LEFT JOIN ${streams} ON number = stream`;
    // SQLite compiles a statement again whenever a bare limit is bound.
    this.inLog = db
      .prepare<[number, number], number>(`${select} WHERE position > ? ORDER BY position LIMIT 0 + ?`)
      .pluck();
    this.inStream = db
      .prepare<[string, number], number>(`${select} WHERE name = ? AND revision >= ? ORDER BY revision`)
      .pluck();
  }

  page(after: Position | undefined, limit: number): LogPage {
    // A query that failed midway has left its rows.
    collected.length = 0;
    const positions = this.inLog.all(Number(after ?? 0), limit);
    const position = positions.at(-1)?.toString() ?? after;
    return { events: collected.splice(0), position, atEnd: positions.length < limit };
  }

  ofStream(stream: string, fromRevision: number): Envelope[] {
    collected.length = 0;
    this.inStream.all(stream, fromRevision);
    return collected.splice(0);
  }
}
