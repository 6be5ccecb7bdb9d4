// CloudEvents' Kafka binding.
import { InvalidInput, TOO_DEEP, nestsTooDeeply } from '@redress/contracts';
import { isBase64, isObject } from 'class-validator';
import type { IHeaders, Message } from 'kafkajs';
import type { CloudEvent } from '../cloud-event';

const STRUCTURED = 'application/cloudevents';
const ATTRIBUTE_PREFIX = 'ce_';

export type KafkaRecord = Pick<Message, 'key' | 'value' | 'headers'>;

export const headerOf = ({ headers }: KafkaRecord, name: string): string | undefined =>
  Object.entries(headers ?? {})
    .find(([key]) => key.toLowerCase() === name)?.[1]
    ?.toString();

const sizeOfHeaders = (headers: IHeaders = {}): number => Buffer.byteLength(Object.entries(headers).join());

export const sizeOf = ({ key, value, headers }: KafkaRecord): number =>
  Buffer.byteLength(key ?? '') + Buffer.byteLength(value ?? '') + sizeOfHeaders(headers);

export function toRecord(event: CloudEvent): KafkaRecord {
  return {
    key: event.customerid,
    value: JSON.stringify(event),
    headers: { 'content-type': `${STRUCTURED}+json` },
  };
}

export const jsonOf = ({ value }: KafkaRecord): unknown => parseJson(Buffer.from(value ?? ''), 'value');

function parseJson(bytes: Buffer, field: string): unknown {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    if (!nestsTooDeeply(text)) return JSON.parse(text);
  } catch {
    // The parser's own message quotes the text, which may be a customer's.
    throw new InvalidInput([{ field, message: 'must be JSON in UTF-8' }]);
  }
  throw new InvalidInput([{ field, message: TOO_DEEP }]);
}

interface UncheckedEvent {
  type: string;
  traceparent?: unknown;
  data?: unknown;
  data_base64?: unknown;
}

/** Reads either mode. What it answers is not yet validated, beyond having a type. */
export function fromRecord(record: KafkaRecord): UncheckedEvent {
  const structured = headerOf(record, 'content-type')?.toLowerCase().startsWith(STRUCTURED);
  const event = structured ? jsonOf(record) : { ...attributesOf(record), data: jsonOf(record) };
  if (isObject(event) && 'type' in event && typeof event.type === 'string')
    return { traceparent: headerOf(record, 'traceparent'), ...event, type: event.type };
  const message = structured
    ? 'is required'
    : `is required: send the header ce_type, or content-type ${STRUCTURED}+json`;
  throw new InvalidInput([{ field: 'type', message }]);
}

/** A producer that holds its JSON as bytes sends `data_base64`. Some write null for the member that they leave out. */
export function withDecodedData({ data_base64: encoded = null, ...event }: UncheckedEvent): UncheckedEvent {
  if (encoded === null) return event;
  const field = 'data_base64';
  if (event.data !== undefined && event.data !== null)
    throw new InvalidInput([{ field, message: 'must not be sent together with data' }]);
  // Node's decoder skips what it cannot read, and so refuses nothing.
  if (typeof encoded !== 'string' || !isBase64(encoded))
    throw new InvalidInput([{ field, message: 'must be Base64, with padding and no line breaks' }]);
  return { ...event, data: parseJson(Buffer.from(encoded, 'base64'), field) };
}

function attributesOf({ headers = {} }: KafkaRecord): object {
  const attributes = Object.entries(headers).filter(([name]) => name.startsWith(ATTRIBUTE_PREFIX));
  return Object.fromEntries(
    attributes.map(([name, value]) => [name.slice(ATTRIBUTE_PREFIX.length), value?.toString()]),
  );
}
