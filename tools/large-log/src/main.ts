// Makes a large, valid log to measure the audit on: one real customer's events, copied under new ids and chained again.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { SERVICES } from '@redress/contracts';
import { DataFolder, EMPTY, contentOf, hashOf, type Envelope, type EventStore } from '@redress/event-store';

const COPIES_PER_COMMIT = 500;
const DERIVED_ID = /_[0-9a-f]{24}$/;

async function streamsOf(store: EventStore, customerId: string): Promise<Envelope[][]> {
  const { events } = await store.readAll(undefined, Number.MAX_SAFE_INTEGER);
  const own = events.filter((event) => event.customerId === customerId);
  return [...new Set(own.map(({ stream }) => stream))].map((name) =>
    own.filter(({ stream }) => stream === name),
  );
}

function copyOf(stream: Envelope[], ids: ReadonlySet<string>, suffix: string): Envelope[] {
  const id = (old?: string): string | undefined => old && old + suffix;
  const renamed = (value: unknown): unknown => {
    if (typeof value === 'string') return ids.has(value) || DERIVED_ID.test(value) ? id(value) : value;
    if (Array.isArray(value)) return value.map(renamed);
    return typeof value === 'object' && value !== null ? fieldsOf(value) : value;
  };
  const fieldsOf = (record: object): Envelope['data'] =>
    Object.fromEntries(Object.entries(record).map(([key, value]) => [key, renamed(value)]));
  let previous = '';
  return stream.map(({ hash, ...old }) => {
    const event = {
      ...old,
      id: old.id + suffix,
      stream: old.stream + suffix,
      actor: old.actor.startsWith('customer:') ? old.actor + suffix : old.actor,
      customerId: id(old.customerId),
      caseId: id(old.caseId),
      causationId: id(old.causationId),
      data: fieldsOf(old.data),
    };
    previous = hashOf(contentOf(event), previous);
    return { ...event, hash: previous };
  });
}

async function append(store: EventStore, events: Envelope[]): Promise<void> {
  if (events[0]) await store.append(events[0].stream, EMPTY, events);
}

async function main([from = '', customerId = '', to = '', count = '']: string[]): Promise<void> {
  const copies = Number(count);
  if (!existsSync(join(from, 'events.sqlite')) || existsSync(to) || !(copies > 0))
    throw new Error('Usage: large-log DATA_FOLDER CUSTOMER NEW_FOLDER COPIES');
  const [source, target] = [new DataFolder(from), new DataFolder(to)];
  const logs = [];
  for (const service of SERVICES) {
    const [{ events: original }, { events: store }] = [
      await source.storageOf(service),
      await target.storageOf(service),
    ];
    await append(store, await original.readStream('rulebook-shop', 0));
    logs.push({ store, streams: await streamsOf(original, customerId) });
  }
  const events = logs.flatMap(({ streams }) => streams.flat());
  const ids = new Set(events.map(({ stream }) => stream.slice(stream.indexOf('-') + 1)));
  for (const { store, streams } of logs) {
    for (let first = 0; first < copies; first += COPIES_PER_COMMIT) {
      const suffixes = Array.from(
        { length: Math.min(COPIES_PER_COMMIT, copies - first) },
        (_, n) => `_${first + n}`,
      );
      await Promise.all(
        suffixes.flatMap((suffix) => streams.map((stream) => append(store, copyOf(stream, ids, suffix)))),
      );
    }
  }
  source.close();
  target.close();
  console.log(`Wrote ${copies} copies of ${events.length} events to ${to}.`);
}

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
