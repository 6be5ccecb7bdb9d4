// CloudEvents' Kafka binding.
import { InvalidInput, TOO_DEEP, nestsTooDeeply } from '@redress/contracts';
import { isObject } from 'class-validator';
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

export function jsonOf({ value }: KafkaRecord): unknown {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(Buffer.from(value ?? ''));
    if (!nestsTooDeeply(text)) return JSON.parse(text);
  } catch {
    // The parser's own message quotes the text, which may be a customer's.
    throw new InvalidInput([{ field: 'value', message: 'must be JSON in UTF-8' }]);
  }
  throw new InvalidInput([{ field: 'value', message: TOO_DEEP }]);
}

/** Reads either mode. What it answers is not yet validated, beyond having a type. */
export function fromRecord(record: KafkaRecord): { type: string; traceparent?: unknown } {
  const structured = headerOf(record, 'content-type')?.toLowerCase().startsWith(STRUCTURED);
  const event = structured ? jsonOf(record) : { ...attributesOf(record), data: jsonOf(record) };
  if (isObject(event) && 'type' in event && typeof event.type === 'string')
    return { traceparent: headerOf(record, 'traceparent'), ...event, type: event.type };
  const message = structured
    ? 'is required'
    : `is required: send the header ce_type, or content-type ${STRUCTURED}+json`;
  throw new InvalidInput([{ field: 'type', message }]);
}

function attributesOf({ headers = {} }: KafkaRecord): object {
  const attributes = Object.entries(headers).filter(([name]) => name.startsWith(ATTRIBUTE_PREFIX));
  return Object.fromEntries(
    attributes.map(([name, value]) => [name.slice(ATTRIBUTE_PREFIX.length), value?.toString()]),
  );
}
