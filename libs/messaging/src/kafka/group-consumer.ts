import { once, setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '@redress/contracts';
import type { Admin, Batch, Consumer, EachBatchPayload, Kafka } from 'kafkajs';
import type { Logger } from 'pino';
import { OffsetWatch } from './offset-watch';

const SESSION_TIMEOUT_MS = 10 * SECOND;
const HEARTBEAT_MS = SECOND;
const RESTART_AFTER_MS = SECOND;
const WATCH_OFFSETS_MS = 2 * SECOND;

export interface Membership {
  groupId: string;
  topics: string[];
  /** A durable group starts at the beginning and commits its offsets. Any other reads only what comes next. */
  durable: boolean;
  /** `signal` aborts when the partition may have gone to another replica. */
  handle(batch: Batch, signal: AbortSignal): Promise<void>;
}

/** A consumer that comes back from every crash, and says so for as long as it has not. */
export class GroupConsumer {
  private readonly stopping = new AbortController();
  private readonly firstFetch = new AbortController();
  private down?: { since: number; reason: string } = { since: Date.now(), reason: 'it has not joined yet' };
  private running?: Promise<void>;

  constructor(
    private readonly kafka: Kafka,
    private readonly membership: Membership,
    private readonly logger: Logger,
  ) {}

  /** Resolves once it is reading, however long the broker or the topics take to appear. */
  async start(): Promise<void> {
    this.running = this.keepRunning();
    await once(this.firstFetch.signal, 'abort');
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }

  check(graceMs: number): void {
    if (!this.down || Date.now() - this.down.since < graceMs) return;
    throw new Error(`The consumer ${this.membership.groupId} is down: ${this.down.reason}`);
  }

  private async keepRunning(): Promise<void> {
    const { groupId } = this.membership;
    while (!this.stopping.signal.aborted) {
      const consumer = this.kafka.consumer({
        groupId,
        sessionTimeout: SESSION_TIMEOUT_MS,
        rebalanceTimeout: 2 * SESSION_TIMEOUT_MS,
        heartbeatInterval: HEARTBEAT_MS,
        maxWaitTimeInMs: 500, // a rebalance and a shutdown both wait for the open fetch
        allowAutoTopicCreation: false,
        // kafkajs restarts after some crashes only, so it is left none.
        retry: { restartOnFailure: () => Promise.resolve(false) },
      });
      const admin = this.kafka.admin();
      try {
        await this.runUntilStopped(consumer, admin);
      } catch (error) {
        const reason = error instanceof Error ? error.message : String(error);
        if (reason !== this.down?.reason) {
          this.logger.warn(
            { groupId, reason },
            'cannot consume, and will keep trying. Is Kafka up, and has `redress topics` run?',
          );
        }
        this.down = { since: this.down?.since ?? Date.now(), reason };
      }
      await Promise.all([consumer.disconnect(), admin.disconnect()]).catch((error: unknown) =>
        this.logger.debug({ err: error }, 'leaving the group failed'),
      );
      await sleep(RESTART_AFTER_MS, undefined, { signal: this.stopping.signal }).catch(() => undefined);
    }
  }

  private async runUntilStopped(consumer: Consumer, admin: Admin): Promise<void> {
    const { topics, durable } = this.membership;
    const crashed = new AbortController();
    const ended = AbortSignal.any([crashed.signal, this.stopping.signal]);
    consumer.on(consumer.events.CRASH, ({ payload }) => crashed.abort(payload.error));
    consumer.on(consumer.events.FETCH, () => {
      if (ended.aborted) return;
      this.down = undefined;
      this.firstFetch.abort();
    });
    const isPlaceValid = await this.watchOffsets(consumer, admin, crashed, ended);
    await consumer.connect();
    await consumer.subscribe({ topics, fromBeginning: durable });
    await consumer.run({
      autoCommit: durable,
      eachBatchAutoResolve: false,
      partitionsConsumedConcurrently: 32,
      eachBatch: (payload) => this.consume(payload, isPlaceValid),
    });
    if (!ended.aborted) await once(ended, 'abort');
    crashed.signal.throwIfAborted();
  }

  /** Answers a check of the consumer's place. One that fails ends the consumer, and the next starts from the broker's. */
  private async watchOffsets(
    consumer: Consumer,
    admin: Admin,
    crashed: AbortController,
    ended: AbortSignal,
  ): Promise<() => Promise<boolean>> {
    const { groupId, durable } = this.membership;
    if (!durable) return () => Promise.resolve(true);
    const watch = new OffsetWatch(admin, groupId);
    const isPlaceValid = async (): Promise<boolean> => {
      const dropped = crashed.signal.aborted ? undefined : await watch.findDropped();
      if (dropped)
        crashed.abort(new Error(`${dropped} has lost its offset, and is read again from its start`));
      return !crashed.signal.aborted;
    };
    await admin.connect();
    await isPlaceValid();
    consumer.on(consumer.events.COMMIT_OFFSETS, ({ payload }) => watch.remember(payload.topics));
    // A new topic that is just as long as the old one brings no batch to prompt a check.
    let checkedAt = performance.now();
    consumer.on(consumer.events.FETCH, () => {
      if (ended.aborted || performance.now() - checkedAt < WATCH_OFFSETS_MS) return;
      checkedAt = performance.now();
      isPlaceValid().catch((error: unknown) => this.logger.debug({ err: error }, 'checking offsets failed'));
    });
    return isPlaceValid;
  }

  /** kafkajs sends no heartbeat while a batch is handled, and an outage can make that long. */
  private async consume(payload: EachBatchPayload, isPlaceValid: () => Promise<boolean>): Promise<void> {
    const lost = new AbortController();
    setMaxListeners(0, lost.signal); // every key of the batch may wait on it
    const beat = setInterval(() => {
      if (this.stopping.signal.aborted) lost.abort();
      payload.heartbeat().catch(() => lost.abort());
    }, HEARTBEAT_MS);
    try {
      if (!(await isPlaceValid())) return;
      await this.membership.handle(payload.batch, lost.signal);
      // The topic may have been replaced meanwhile, and this offset would skip the new one's first messages.
      if (await isPlaceValid()) payload.resolveOffset(payload.batch.lastOffset());
    } catch (error) {
      // An unresolved batch comes again, here or to whoever has the partition next.
      if (!lost.signal.aborted) throw error;
    } finally {
      clearInterval(beat);
    }
  }
}
