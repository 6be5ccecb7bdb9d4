import { setMaxListeners } from 'node:events';
import { SECOND } from '@redress/contracts';
import { PollingLoop } from '@redress/event-store';
import type { TopicPartitionOffset } from 'kafkajs';
import type { Logger } from 'pino';

/** A commit takes three requests, with the check before it, and a crash only repeats what came after the last. */
const COMMIT_EVERY_MS = 2 * SECOND;

/**
 * A consumer's hold on its partitions, from one join to the next. Batches may end in any order, so an offset is
 * committed only when all of its partition's earlier batches have been handled. The next join reads on from there.
 */
export class Assignment {
  private readonly lost = new AbortController();
  /** For each partition, whether all its batches so far were handled. */
  private readonly handled = new Map<string, Promise<boolean>>();
  private readonly uncommitted = new Map<string, TopicPartitionOffset>();
  private readonly committer: PollingLoop;

  constructor(
    private readonly commit: (offsets: TopicPartitionOffset[]) => Promise<void>,
    private readonly logger: Logger,
  ) {
    setMaxListeners(0, this.lost.signal); // every key may wait on it
    this.committer = new PollingLoop(logger, () => this.commitHandled(), COMMIT_EVERY_MS);
    this.committer.start();
  }

  /** Aborts when the partitions may have gone to another replica. */
  get signal(): AbortSignal {
    return this.lost.signal;
  }

  /** `last` names the batch's last message, and `wasHandled` says how the batch ended. */
  track(last: TopicPartitionOffset, wasHandled: Promise<boolean>): void {
    const key = `${last.topic}/${last.partition}`;
    const earlier = this.handled.get(key);
    const all = Promise.all([earlier ?? Promise.resolve(true), wasHandled]).then((ends) => {
      if (ends.includes(false)) return false;
      this.uncommitted.set(key, { ...last, offset: String(BigInt(last.offset) + 1n) });
      // Only a committed offset can give away a recreated topic. Later ones wait for the poll, since a repeat is harmless.
      if (!earlier) this.committer.wake();
      return true;
    });
    this.handled.set(key, all);
  }

  /** Resolves when the batches so far have ended, and what was handled is committed if it can be. */
  async drained(): Promise<void> {
    await Promise.all(this.handled.values());
    if (!this.signal.aborted) await this.committer.run();
  }

  /** Nothing more is committed. Resolves when the handlers that were running have ended. */
  async end(): Promise<void> {
    this.lost.abort();
    await Promise.all([this.committer.stop(), ...this.handled.values()]);
  }

  /** Offsets stay uncommitted after a failure, and the next pass tries again. */
  private async commitHandled(): Promise<void> {
    const due = [...this.uncommitted];
    if (due.length === 0 || this.signal.aborted) return;
    try {
      await this.commit(due.map(([, offset]) => offset));
      for (const [key, offset] of due) if (this.uncommitted.get(key) === offset) this.uncommitted.delete(key);
    } catch (error) {
      this.logger.debug({ err: error }, 'committing offsets failed');
    }
  }
}
