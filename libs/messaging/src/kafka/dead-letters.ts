import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND, type LogOwner } from '@redress/contracts';
import type { Kafka, KafkaMessage } from 'kafkajs';
import type { Logger } from 'pino';
import { GroupConsumer } from './group-consumer';
import { headerOf, sizeOf, type KafkaRecord } from './records';
import { Sender } from './sender';
import type { Topics } from './topics';

const MAX_KEPT_BYTES = 1_500_000;
const MAX_CAUSE_LENGTH = 2000;
const STORY_HEADER = /^redress-(origin|retries|cause)$/i;
const STALLED_AFTER_MS = 30 * SECOND;

/** Where a message first arrived, and how often it has been retried since. */
export interface Arrival {
  topic: string;
  /** `<topic>/<partition>/<offset>` */
  id: string;
  retries: number;
}

export interface DeadLetter extends Arrival {
  service: LogOwner;
  cause: string;
  at: string;
  record: KafkaRecord;
}

/** The record without the story's headers, in any case: a sender must not be able to name another topic as the origin. */
export function asSent({ key, value, headers = {} }: KafkaRecord): KafkaRecord {
  const own = Object.entries(headers)
    .filter(([name]) => !STORY_HEADER.test(name))
    // kafkajs reads a header named `constructor` as a list that starts with Object's own, and cannot write that.
    .map(
      ([name, values]) =>
        [name, Array.isArray(values) ? values.filter((each) => Buffer.isBuffer(each)) : values] as const,
    );
  return { key, value, headers: Object.fromEntries(own) };
}

/** The message as it came, with its story in added headers. One too large to keep is still at its origin. */
export function toDeadLetter(
  record: KafkaRecord,
  { id, retries }: Omit<Arrival, 'topic'>,
  cause: string,
): KafkaRecord {
  const sent = asSent(record);
  const kept = sizeOf(sent) > MAX_KEPT_BYTES ? { value: null, headers: {} } : sent;
  const story = {
    'redress-origin': id,
    'redress-retries': String(retries),
    'redress-cause': cause.slice(0, MAX_CAUSE_LENGTH),
  };
  return { ...kept, headers: { ...kept.headers, ...story } };
}

/** The arrival is to be trusted only on the topics that the service itself writes. */
export function arrivalOf(record: KafkaRecord): Arrival {
  const id = headerOf(record, 'redress-origin') ?? '';
  return { id, topic: id.split('/')[0] ?? '', retries: Number(headerOf(record, 'redress-retries')) };
}

/** One service's dead letters, for an operator. It needs that service's own rights on Kafka, and no more. */
export class DeadLetters {
  constructor(
    private readonly kafka: Kafka,
    private readonly topics: Topics,
    private readonly service: LogOwner,
    private readonly logger: Logger,
  ) {}

  /** The dead letters, oldest first, without those that have been retried and have not failed again. */
  async list(): Promise<DeadLetter[]> {
    const { service, topics } = this;
    const [letters, retried] = await Promise.all([
      this.readAll(topics.deadLetters(service)),
      this.readAll(topics.retries(service)),
    ]);
    const sentAgain = new Set(retried.map(arrivalOf).map(({ id, retries }) => `${id} ${retries - 1}`));
    const waiting = letters
      .map((record) => ({
        ...arrivalOf(record),
        service,
        cause: headerOf(record, 'redress-cause') ?? '',
        at: new Date(Number(record.timestamp)).toISOString(),
        record,
      }))
      .filter(({ id, retries }) => !sentAgain.has(`${id} ${retries}`));
    return [...new Map(waiting.map((letter) => [letter.id, letter])).values()].sort((a, b) =>
      a.at.localeCompare(b.at),
    );
  }

  async retry(letters: readonly DeadLetter[]): Promise<void> {
    const topic = this.topics.retries(this.service);
    const messages = letters.map(({ record, id, retries, cause }) => ({
      topic,
      record: toDeadLetter(record, { id, retries: retries + 1 }, cause),
    }));
    const sender = new Sender(this.kafka);
    await sender.send(messages).finally(() => sender.close());
  }

  private async readAll(topic: string): Promise<KafkaMessage[]> {
    const unread = await this.endsOf(topic);
    const messages: KafkaMessage[] = [];
    if (unread.size === 0) return messages;
    let progressAt = performance.now();
    const consumer = new GroupConsumer(
      this.kafka,
      {
        groupId: this.topics.group(this.service, `listing.${randomUUID()}`),
        topics: [topic],
        durable: true,
        handle: (batch) => {
          messages.push(...batch.messages);
          if (Number(batch.lastOffset()) + 1 >= (unread.get(batch.partition) ?? 0))
            unread.delete(batch.partition);
          progressAt = performance.now();
          return Promise.resolve();
        },
      },
      this.logger,
    );
    void consumer.start();
    while (unread.size > 0 && performance.now() - progressAt < STALLED_AFTER_MS) await sleep(50);
    await consumer.stop();
    if (unread.size > 0) throw new Error(`Reading ${topic} stalled`);
    return messages;
  }

  /** The end offset of each partition that holds anything. */
  private async endsOf(topic: string): Promise<Map<number, number>> {
    const admin = this.kafka.admin();
    await admin.connect();
    const offsets = await admin.fetchTopicOffsets(topic).finally(() => admin.disconnect());
    return new Map(
      offsets.filter(({ low, high }) => low !== high).map(({ partition, high }) => [partition, Number(high)]),
    );
  }
}
