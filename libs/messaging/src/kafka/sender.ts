import { Activity, SharedCalls } from '@redress/event-store';
import { Partitioners, type Kafka, type Producer } from 'kafkajs';
import { sizeOf, type KafkaRecord } from './records';

/** Under a broker's default limit of about 1 MiB for a batch. */
export const MAX_BATCH_BYTES = 950_000;
const RECORD_OVERHEAD_BYTES = 40;

export interface Addressed {
  topic: string;
  record: KafkaRecord;
}

const sizeInBatch = (record: KafkaRecord): number => sizeOf(record) + RECORD_OVERHEAD_BYTES;

export const fitsABatch = (record: KafkaRecord): boolean => sizeInBatch(record) <= MAX_BATCH_BYTES;

/** A producer that connects on first use, and again after a failed try. */
export class Sender {
  private readonly producer: Producer;
  private connecting?: Promise<void>;

  constructor(
    kafka: Kafka,
    private readonly activity = new Activity(),
  ) {
    this.producer = kafka.producer({
      createPartitioner: Partitioners.DefaultPartitioner,
      allowAutoTopicCreation: false,
    });
  }

  /** One batch at a time, each acknowledged by every in-sync replica, so a retry can repeat but never reorder. */
  async send(messages: readonly Addressed[]): Promise<void> {
    await (this.connecting ??= this.producer.connect().catch((error: unknown) => {
      this.connecting = undefined;
      throw error;
    }));
    for (const batch of inBatches(messages)) {
      await this.producer.sendBatch({
        topicMessages: batch.map(({ topic, record }) => ({ topic, messages: [record] })),
      });
    }
  }

  /** For messages that need no order. Those that are sent before the process's next lull share a batch, and fail together. */
  sharing(): (messages: readonly Addressed[]) => Promise<unknown> {
    const batches = new SharedCalls<readonly Addressed[], never>(
      (lists) => this.send(lists.flat()).then(() => []),
      Infinity,
      () => this.activity.lull(),
    );
    return (messages) => batches.ask(messages);
  }

  close(): Promise<void> {
    return this.producer.disconnect();
  }
}

function* inBatches(messages: readonly Addressed[]): Generator<Addressed[]> {
  let batch: Addressed[] = [];
  let bytes = 0;
  for (const message of messages) {
    const size = sizeInBatch(message.record);
    if (batch.length > 0 && bytes + size > MAX_BATCH_BYTES) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(message);
    bytes += size;
  }
  if (batch.length > 0) yield batch;
}
