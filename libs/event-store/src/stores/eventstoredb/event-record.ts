import { jsonEvent, type EventData, type RecordedEvent } from '@eventstore/db-client';
import { isObject } from 'class-validator';
import type { Envelope } from '../../log/envelope';

/**
 * The record's id is new at every attempt. The server takes an append whose ids it has already stored for a
 * success without comparing anything else, so with lasting ids two racers could both be told that they won.
 */
export function toRecord(envelope: Envelope): EventData {
  const { type, data, ...metadata } = envelope;
  // The client serializes where nobody can catch an error. Here, data that is not JSON fails its own append.
  JSON.stringify(data);
  return jsonEvent({ id: crypto.randomUUID(), type, data, metadata });
}

/** This never throws, for that would stop every reader of the whole log. A damaged record fails its hash instead. */
export function fromRecord(stream: string, { revision, type, data, metadata }: RecordedEvent): Envelope {
  const fields = new Map<string, unknown>(isObject(metadata) ? Object.entries(metadata) : []);
  const text = (name: keyof Envelope): string | undefined => {
    const value = fields.get(name);
    return typeof value === 'string' ? value : undefined;
  };
  return {
    stream,
    revision: Number(revision),
    id: text('id') ?? '',
    type,
    schemaVersion: Number(fields.get('schemaVersion')),
    time: text('time') ?? '',
    actor: text('actor') ?? '',
    customerId: text('customerId'),
    caseId: text('caseId'),
    causationId: text('causationId'),
    fingerprint: text('fingerprint'),
    traceparent: text('traceparent'),
    data: isObject(data) ? { ...data } : { damaged: data },
    hash: text('hash') ?? '',
  };
}
