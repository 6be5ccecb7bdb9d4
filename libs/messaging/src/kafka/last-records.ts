import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '@redress/contracts';
import { KafkaJSProtocolError, type Admin, type KafkaMessage } from 'kafkajs';
import type { Link } from './link';

const STALLED_AFTER_MS = 30 * SECOND;

/** The last records of each partition of the service's own topic of events. It waits for a broker that is down. */
export async function lastRecords(
  link: Link,
  admin: Admin,
  count: number,
  closed: AbortSignal,
): Promise<KafkaMessage[][]> {
  for (let tries = 0; ; tries += 1) {
    try {
      return await read(link, admin, count);
    } catch (error) {
      if (isRefused(error)) {
        link.logger.warn(
          'may not read its own events, so cannot notice a restore. Apply `redress topics` again.',
        );
        return [];
      }
      if (tries === 0)
        link.logger.warn(
          { reason: String(error) },
          'cannot consume, and will keep trying. Is Kafka up, and has `redress topics` run?',
        );
      await sleep(SECOND, undefined, { signal: closed });
    }
  }
}

const isRefused = (error: unknown): boolean =>
  error instanceof KafkaJSProtocolError
    ? error.type === 'TOPIC_AUTHORIZATION_FAILED'
    : error instanceof Error && isRefused(error.cause);

async function read(
  { kafka, topics, service }: Link,
  admin: Admin,
  count: number,
): Promise<KafkaMessage[][]> {
  const topic = topics.events(service);
  await admin.connect();
  const filled = (await admin.fetchTopicOffsets(topic)).filter(({ low, high }) => low !== high);
  if (filled.length === 0) return [];

  const last = new Map<number, KafkaMessage[]>(filled.map(({ partition }) => [partition, []]));
  const awaited = new Map(filled.map(({ partition, high }) => [partition, Number(high) - 1]));
  const allRead = new AbortController();
  const ended = AbortSignal.any([allRead.signal, AbortSignal.timeout(STALLED_AFTER_MS)]);
  const groupId = topics.group(service, `listing.${randomUUID()}`);
  const consumer = kafka.consumer({ groupId, maxWaitTimeInMs: 50, allowAutoTopicCreation: false });
  try {
    await consumer.connect();
    await consumer.subscribe({ topic });
    await consumer.run({
      autoCommit: false,
      eachMessage: ({ partition, message }) => {
        const lastOffset = awaited.get(partition);
        if (lastOffset !== undefined) last.get(partition)?.push(message);
        if (Number(message.offset) >= (lastOffset ?? 0)) awaited.delete(partition);
        if (awaited.size === 0) allRead.abort();
        return Promise.resolve();
      },
    });
    for (const { partition, low, high } of filled)
      consumer.seek({ topic, partition, offset: String(Math.max(Number(low), Number(high) - count)) });
    if (!ended.aborted) await once(ended, 'abort');
  } finally {
    await consumer.disconnect();
  }
  if (!allRead.signal.aborted) throw new Error(`Reading ${topic} stalled`);
  return [...last.values()];
}
