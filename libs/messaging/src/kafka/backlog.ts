import { sum } from '@redress/contracts';
import { KeyedQueue, allEnded } from '@redress/event-store';
import type { Batch, KafkaMessage } from 'kafkajs';
import { sizeOf } from './records';

/** With this many keys under way, reading more would only lengthen the queue for the database. */
const MAX_KEYS = 64;
const MAX_BYTES = 16_000_000;

/** The messages that have been read and not yet handled. Each waits only for the earlier ones of its own key. */
export class Backlog {
  private readonly queue = new KeyedQueue();
  private bytes = 0;

  get isFull(): boolean {
    return this.queue.size >= MAX_KEYS || this.bytes >= MAX_BYTES;
  }

  /** Ends when the whole batch has. A failure ends its key's part of the batch, and is thrown last. */
  async add(
    { topic, partition, messages }: Batch,
    handle: (message: KafkaMessage) => Promise<void>,
  ): Promise<void> {
    const byKey = new Map<string, KafkaMessage[]>();
    for (const message of messages) {
      const key = `${topic}/${partition}/${message.key?.toString() ?? ''}`;
      const ofKey = byKey.get(key) ?? [];
      ofKey.push(message);
      byKey.set(key, ofKey);
    }
    const bytes = sum(messages.map(sizeOf));
    this.bytes += bytes;
    try {
      await allEnded(
        [...byKey].map(([key, ofKey]) =>
          this.queue.run(key, async () => {
            for (const message of ofKey) await handle(message);
          }),
        ),
      );
    } finally {
      this.bytes -= bytes;
    }
  }
}
