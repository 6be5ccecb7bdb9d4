import {
  baseTypeOf,
  compareTimes,
  schemaVersionOf,
  type Announcement,
  type DomainEvent,
} from '@redress/contracts';
import {
  PollingLoop,
  Subscription,
  isPermanent,
  type Background,
  type Envelope,
  type Runtime,
} from '@redress/event-store';
import { toCloudEvent, type CloudEvent } from './cloud-event';
import { inOrderByKey } from './in-order-by-key';
import type { Transport } from './transport';

const LONGEST_TURN_MS = 1000;
const IDLE_TURN_MS = 100;

type Announcer<Event> = (
  event: Event,
  customerId: string,
) => Announcement | undefined | Promise<Announcement | undefined>;

/**
 * Publishes a service's log, at least once: the log is the outbox. An event that can never get through is
 * parked with its cause, so that it holds up no other, and is tried again at every start.
 */
export class Relay<Event extends DomainEvent = DomainEvent> implements Background {
  private readonly subscription: Subscription;
  private announcing?: { types: readonly string[]; announcer: Announcer<Event> };
  private readonly loop: PollingLoop;
  private readonly saver: PollingLoop;
  private parkedRetried = false;
  private hasNews = false;
  private onNews?: () => void;

  constructor(
    private readonly runtime: Runtime<Event>,
    private readonly transport: Transport,
  ) {
    const { storage, logger } = runtime;
    this.subscription = new Subscription(
      'relay',
      storage,
      async (events, advance) => {
        await this.publish(events);
        return advance(storage.tables);
      },
      { wentBack: (evidence) => runtime.log.wentBack(evidence) },
    );
    const log = logger.child({ subscription: 'relay' });
    this.loop = new PollingLoop(log, () =>
      transport.reachesOutside ? this.passAmongReplicas() : this.passAlone(),
    );
    // Among replicas, only the one whose turn it is may move the checkpoint.
    this.saver = new PollingLoop(log, async () => {
      if (!transport.reachesOutside) await this.subscription.save();
    });
    storage.events.onAppend(() => {
      this.hasNews = true;
      this.onNews?.();
      this.loop.wake();
    });
  }

  /** Says what, if anything, other systems are to hear of each event of these types. No other private event is opened. */
  announce(types: readonly Event['type'][], announcer: Announcer<Event>): void {
    this.announcing = { types, announcer };
  }

  /** How long the oldest event that is not yet published has waited. */
  async lagMs(): Promise<number> {
    const since = await this.subscription.waitingSince();
    return since === undefined ? 0 : compareTimes(this.runtime.clock.now(), since);
  }

  start(): void {
    this.loop.start();
    this.saver.start();
  }

  async stop(): Promise<void> {
    await this.loop.stop();
    await this.saver.stop();
    // If this fails, the next start only publishes a little again.
    await Promise.allSettled([this.saver.run()]);
  }

  private async passAmongReplicas(): Promise<void> {
    if (!(await this.subscription.isBehind())) return;
    await this.runtime.storage.locks.tryWith('relay', async () => {
      if (!this.parkedRetried) await this.retryParked();
      await this.subscription.catchUp();
      // Taking the lock and moving the checkpoint cost more than a page does, so a busy relay keeps its turn.
      const turnEndsAt = performance.now() + LONGEST_TURN_MS;
      while (this.loop.running && performance.now() < turnEndsAt && (await this.hearsOfMore()))
        await this.readAhead();
      await this.subscription.save();
    });
  }

  private async hearsOfMore(): Promise<boolean> {
    if (!this.hasNews)
      await new Promise<void>((resolve) => {
        this.onNews = resolve;
        setTimeout(resolve, IDLE_TURN_MS);
      });
    return this.hasNews;
  }

  private async readAhead(): Promise<void> {
    await this.runtime.storage.lull?.();
    this.hasNews = false;
    await this.subscription.readAhead();
  }

  /** Messages that stay in the process have one relay, which need not tell another how far it is. */
  private async passAlone(): Promise<void> {
    if (!this.parkedRetried) await this.retryParked();
    await this.readAhead();
  }

  /** Answers whether every event got through. */
  private async publish(envelopes: Envelope[]): Promise<boolean> {
    const { log } = this.runtime;
    const messages = new Map<Envelope, CloudEvent[]>();
    // An announcement may need its stream, and streams that are read together share a statement.
    await inOrderByKey(
      envelopes,
      ({ stream }) => stream,
      async (envelope) => {
        try {
          messages.set(envelope, await this.messagesOf(envelope));
        } catch (error) {
          if (!isPermanent(error)) throw error;
          await this.park(envelope, error);
        }
      },
    );
    const events = new Map<CloudEvent, Envelope>();
    for (const envelope of envelopes)
      for (const event of messages.get(envelope) ?? []) events.set(event, envelope);
    const undeliverable =
      events.size > 0 ? await this.transport.publish(log.catalog.service, [...events.keys()]) : [];
    for (const { event, cause } of undeliverable) {
      const envelope = events.get(event);
      if (envelope) await this.park(envelope, cause);
    }
    return messages.size === envelopes.length && undeliverable.length === 0;
  }

  private async messagesOf(envelope: Envelope): Promise<CloudEvent[]> {
    const { catalog } = this.runtime.log;
    const type = baseTypeOf(envelope.type);
    const isPrivate = Object.hasOwn(catalog.privateEvents, type);
    const announcer =
      this.transport.hasAudience && this.announcing?.types.includes(type)
        ? this.announcing.announcer
        : undefined;
    if (isPrivate && (!announcer || envelope.customerId === undefined)) return [];
    const event = await this.runtime.log.open(envelope);
    const message = toCloudEvent(catalog.service, envelope, schemaVersionOf(catalog, event.type), event.data);
    const messages = isPrivate ? [] : [message];
    const announced = await announcer?.(event, message.customerid);
    if (!announced) return messages;
    const { channel, data } = announced;
    return [
      ...messages,
      {
        ...message,
        id: `${message.id}.${channel.topic}`,
        type: channel.type,
        schemaversion: 1,
        data: { ...data },
      },
    ];
  }

  private async park({ stream, revision, type }: Envelope, cause: Error): Promise<void> {
    this.runtime.logger.error(
      { err: cause, stream, revision, type },
      'an event cannot be delivered, and is parked',
    );
    await this.runtime.storage.tables
      .insertInto('parked_events')
      .values({ stream, revision, cause: cause.message })
      .onConflict((conflict) =>
        conflict.columns(['stream', 'revision']).doUpdateSet({ cause: cause.message }),
      )
      .execute();
  }

  private async retryParked(): Promise<void> {
    const { tables, events } = this.runtime.storage;
    const parked = await tables
      .selectFrom('parked_events')
      .selectAll()
      .orderBy('stream')
      .orderBy('revision')
      .execute();
    for (const { stream, revision } of parked) {
      const delivered = await this.publish((await events.readStream(stream, revision)).slice(0, 1));
      if (!delivered) continue;
      await tables
        .deleteFrom('parked_events')
        .where('stream', '=', stream)
        .where('revision', '=', revision)
        .execute();
    }
    this.parkedRetried = true;
  }
}
