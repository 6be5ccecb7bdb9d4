import { isObject } from 'class-validator';
import type { Envelope } from '../log/envelope';

/** An envelope as a row of an SQL table. */
export interface EventRow {
  stream: string;
  revision: number;
  id: string;
  type: string;
  schema_version: number;
  time: string;
  actor: string;
  customer_id: string | null;
  case_id: string | null;
  causation_id: string | null;
  fingerprint: string | null;
  traceparent: string | null;
  data: string;
  hash: string;
}

export const EVENT_COLUMNS = {
  stream: 'text NOT NULL',
  revision: 'integer NOT NULL',
  id: 'text NOT NULL',
  type: 'text NOT NULL',
  schema_version: 'integer NOT NULL',
  time: 'text NOT NULL',
  actor: 'text NOT NULL',
  customer_id: 'text',
  case_id: 'text',
  causation_id: 'text',
  fingerprint: 'text',
  traceparent: 'text',
  data: 'text NOT NULL',
  hash: 'text NOT NULL',
} satisfies Record<keyof EventRow, string>;

/** A row has its fields in the order of the columns. */
export function toRow(event: Envelope): EventRow {
  return {
    stream: event.stream,
    revision: event.revision,
    id: event.id,
    type: event.type,
    schema_version: event.schemaVersion,
    time: event.time,
    actor: event.actor,
    customer_id: event.customerId ?? null,
    case_id: event.caseId ?? null,
    causation_id: event.causationId ?? null,
    fingerprint: event.fingerprint ?? null,
    traceparent: event.traceparent ?? null,
    data: JSON.stringify(event.data),
    hash: event.hash,
  };
}

/** Throwing here would stop every reader of the whole log. Damaged data fails its own stream's hash instead. */
function dataOf(json: string): Envelope['data'] {
  try {
    const data: unknown = JSON.parse(json);
    return isObject<Envelope['data']>(data) ? data : { damaged: json };
  } catch {
    return { damaged: json };
  }
}

export function fromRow(row: EventRow): Envelope {
  return {
    stream: row.stream,
    revision: row.revision,
    id: row.id,
    type: row.type,
    schemaVersion: row.schema_version,
    time: row.time,
    actor: row.actor,
    customerId: row.customer_id ?? undefined,
    caseId: row.case_id ?? undefined,
    causationId: row.causation_id ?? undefined,
    fingerprint: row.fingerprint ?? undefined,
    traceparent: row.traceparent ?? undefined,
    data: dataOf(row.data),
    hash: row.hash,
  };
}
