import type { Admin } from 'kafkajs';

const NO_OFFSET = '-1';
/** A consumer that is awake finds a deleted topic missing, so only one that froze for this long can miss the change. */
export const TRUSTED_MS = 1000;

interface TopicOffsets {
  topic: string;
  partitions: { partition: number; offset: string }[];
}

const partitionsIn = (topics: TopicOffsets[]): string[] =>
  topics.flatMap(({ topic, partitions }) =>
    partitions.filter(({ offset }) => offset !== NO_OFFSET).map(({ partition }) => `${topic}/${partition}`),
  );

/**
 * Notices a topic that was deleted and made again. kafkajs knows a topic only by its name, and would read the new
 * one from its place in the old. The broker drops a deleted topic's committed offsets, which gives it away.
 */
export class OffsetWatch {
  private readonly committed = new Set<string>();
  private last?: { askedAt: number; dropped: Promise<string | undefined> };

  constructor(
    private readonly admin: Admin,
    private readonly groupId: string,
  ) {}

  remember(topics: TopicOffsets[]): void {
    for (const partition of partitionsIn(topics)) this.committed.add(partition);
  }

  /** A partition whose committed offset the broker no longer has, if there is one. */
  findDropped(trustedMs: number): Promise<string | undefined> {
    const now = performance.now();
    if (!this.last || now - this.last.askedAt >= trustedMs) this.last = { askedAt: now, dropped: this.ask() };
    return this.last.dropped;
  }

  private async ask(): Promise<string | undefined> {
    // A commit that ends while the broker is answering may be missing from the answer.
    const expected = [...this.committed];
    const stored = await this.admin.fetchOffsets({ groupId: this.groupId });
    this.remember(stored);
    const found = new Set(partitionsIn(stored));
    return expected.find((partition) => !found.has(partition));
  }
}
