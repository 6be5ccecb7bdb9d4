import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '@redress/contracts';
import type { Admin, Batch, Consumer, EachBatchPayload, Kafka, TopicPartitionOffset } from 'kafkajs';
import type { Logger } from 'pino';
import { Assignment } from './assignment';
import { OffsetWatch, TRUSTED_MS } from './offset-watch';

const SESSION_TIMEOUT_MS = 10 * SECOND;
const HEARTBEAT_MS = SECOND;
const RESTART_AFTER_MS = SECOND;
const LOOK_FOR_ROOM_MS = 10;
const FINISH_WITHIN_MS = SECOND;
const WATCH_OFFSETS_MS = 2 * SECOND;

export interface Membership {
  groupId: string;
  topics: string[];
  /** A durable group starts at the beginning and commits its offsets. Any other reads only what comes next. */
  durable: boolean;
  /** The next batch is handed over while earlier ones are being handled, unless this is true. */
  readonly isFull?: boolean;
  /** `signal` aborts when the partition may have gone to another replica. */
  handle(batch: Batch, signal: AbortSignal): Promise<void>;
}

/** kafkajs times its heartbeats by the machine's clock, and would send none until that had caught up. */
function watchForSetBack(listener: () => void): NodeJS.Timeout {
  let before = Date.now();
  return setInterval(() => {
    if (Date.now() < before) listener();
    before = Date.now();
  }, HEARTBEAT_MS);
}

/** A consumer that comes back from every crash, and says so for as long as it has not. */
export class GroupConsumer {
  private readonly stopping = new AbortController();
  private readonly firstFetch = new AbortController();
  private down?: { since: number; reason: string } = {
    since: performance.now(),
    reason: 'it has not joined yet',
  };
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
    if (!this.down || performance.now() - this.down.since < graceMs) return;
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
        this.down = { since: this.down?.since ?? performance.now(), reason };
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
    const commit = async (offsets: TopicPartitionOffset[]): Promise<void> => {
      // The topic may have been replaced meanwhile, and these offsets would skip the new one's first messages.
      if (durable && (await isPlaceValid(0))) await consumer.commitOffsets(offsets);
    };
    let assignment: Assignment | undefined;
    consumer.on(consumer.events.REBALANCING, () => void assignment?.end());
    consumer.on(consumer.events.GROUP_JOIN, () => {
      void assignment?.end();
      if (!ended.aborted) assignment = new Assignment(commit, this.logger);
    });
    // A batch that holds only a transaction's markers reaches no handler.
    consumer.on(
      consumer.events.END_BATCH_PROCESS,
      ({ payload: { topic, partition, lastOffset, batchSize } }) => {
        if (batchSize === 0)
          assignment?.track({ topic, partition, offset: lastOffset }, Promise.resolve(true));
      },
    );
    const watch = watchForSetBack(() => crashed.abort(new Error('the clock was set back')));
    try {
      await consumer.connect();
      await consumer.subscribe({ topics, fromBeginning: durable });
      await consumer.run({
        autoCommit: false,
        eachBatchAutoResolve: false,
        eachBatch: async (payload) => {
          await this.waitForRoom(payload, ended);
          // A batch that is not handed over comes again, here or to whoever has the partition next.
          if ((await isPlaceValid()) && !ended.aborted && assignment)
            this.handOver(payload, assignment, crashed);
        },
      });
      if (!ended.aborted) await once(ended, 'abort');
      crashed.signal.throwIfAborted();
      await Promise.race([assignment?.drained(), sleep(FINISH_WITHIN_MS, undefined, { ref: false })]);
    } finally {
      clearInterval(watch);
      await assignment?.end();
    }
  }

  /** Answers a check of the consumer's place. One that fails ends the consumer, and the next starts from the broker's. */
  private async watchOffsets(
    consumer: Consumer,
    admin: Admin,
    crashed: AbortController,
    ended: AbortSignal,
  ): Promise<(trustedMs?: number) => Promise<boolean>> {
    const { groupId, durable } = this.membership;
    if (!durable) return () => Promise.resolve(true);
    const watch = new OffsetWatch(admin, groupId);
    const isPlaceValid = async (trustedMs = TRUSTED_MS): Promise<boolean> => {
      const dropped = crashed.signal.aborted ? undefined : await watch.findDropped(trustedMs);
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

  /** kafkajs sends no heartbeat while it waits for us, and an outage can make that long. */
  private async waitForRoom(payload: EachBatchPayload, ended: AbortSignal): Promise<void> {
    while (this.membership.isFull && !ended.aborted) {
      await payload.heartbeat();
      await sleep(LOOK_FOR_ROOM_MS);
    }
  }

  /** kafkajs fetches no topic until this returns, so waiting here for one customer's flood would hold up all others. */
  private handOver(payload: EachBatchPayload, assignment: Assignment, crashed: AbortController): void {
    const { batch } = payload;
    const wasHandled = this.membership.handle(batch, assignment.signal).then(
      () => true,
      (error: unknown) => {
        if (!assignment.signal.aborted) crashed.abort(error);
        return false;
      },
    );
    assignment.track(
      { topic: batch.topic, partition: batch.partition, offset: batch.lastOffset() },
      wasHandled,
    );
    payload.resolveOffset(batch.lastOffset());
  }
}
