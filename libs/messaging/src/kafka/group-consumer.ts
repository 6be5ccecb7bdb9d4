import { once, setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '@redress/contracts';
import type { Batch, Consumer, EachBatchPayload, Kafka } from 'kafkajs';
import type { Logger } from 'pino';

const SESSION_TIMEOUT_MS = 10 * SECOND;
const HEARTBEAT_MS = SECOND;
const RESTART_AFTER_MS = SECOND;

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
      try {
        await this.runUntilStopped(consumer);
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
      await consumer
        .disconnect()
        .catch((error: unknown) => this.logger.debug({ err: error }, 'leaving the group failed'));
      await sleep(RESTART_AFTER_MS, undefined, { signal: this.stopping.signal }).catch(() => undefined);
    }
  }

  private async runUntilStopped(consumer: Consumer): Promise<void> {
    const { topics, durable } = this.membership;
    const crashed = new AbortController();
    const ended = AbortSignal.any([crashed.signal, this.stopping.signal]);
    consumer.on(consumer.events.CRASH, ({ payload }) => crashed.abort(payload.error));
    consumer.on(consumer.events.FETCH, () => {
      if (ended.aborted) return;
      this.down = undefined;
      this.firstFetch.abort();
    });
    await consumer.connect();
    await consumer.subscribe({ topics, fromBeginning: durable });
    await consumer.run({
      autoCommit: durable,
      eachBatchAutoResolve: false,
      partitionsConsumedConcurrently: 32,
      eachBatch: (payload) => this.consume(payload),
    });
    if (!ended.aborted) await once(ended, 'abort');
    crashed.signal.throwIfAborted();
  }

  /** kafkajs sends no heartbeat while a batch is handled, and an outage can make that long. */
  private async consume(payload: EachBatchPayload): Promise<void> {
    const lost = new AbortController();
    setMaxListeners(0, lost.signal); // every key of the batch may wait on it
    const beat = setInterval(() => {
      if (this.stopping.signal.aborted) lost.abort();
      payload.heartbeat().catch(() => lost.abort());
    }, HEARTBEAT_MS);
    try {
      await this.membership.handle(payload.batch, lost.signal);
      payload.resolveOffset(payload.batch.lastOffset());
    } catch (error) {
      // An unresolved batch comes again, here or to whoever has the partition next.
      if (!lost.signal.aborted) throw error;
    } finally {
      clearInterval(beat);
    }
  }
}
