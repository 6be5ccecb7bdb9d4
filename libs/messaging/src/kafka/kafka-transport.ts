import type { CustomTransportStrategy } from '@nestjs/microservices';
import {
  HEARS,
  InvalidInput,
  OUTBOUND,
  parse,
  type RequestContract,
  type LogOwner,
} from '@redress/contracts';
import { type Activity } from '@redress/event-store';
import type { Admin } from 'kafkajs';
import { CloudEvent } from '../cloud-event';
import { sourceOfPattern } from '../handlers';
import { MessageServer } from '../message-server';
import type { Transport, Undeliverable } from '../transport';
import { EventReader } from './event-reader';
import { GroupConsumer } from './group-consumer';
import { reportLag } from './lag';
import { lastRecords } from './last-records';
import type { Link } from './link';
import { jsonOf, toRecord, type KafkaRecord } from './records';
import { Requester } from './requester';
import { Responder } from './responder';
import { MAX_BATCH_BYTES, Sender, fitsABatch } from './sender';

/**
 * One service's Nest transport on Kafka. Nest's own has no dead letters, no heartbeat while it handles, and
 * loses replies in a rebalance, so this drives kafkajs itself behind the same handlers.
 */
export class KafkaTransport extends MessageServer implements Transport {
  readonly server: CustomTransportStrategy = this;
  readonly reachesOutside = true;
  readonly hasAudience = true;
  private readonly closed = new AbortController();
  private readonly link: Link;
  private readonly admin: Admin;
  private readonly requester: Requester;
  private readonly consumers: GroupConsumer[];

  constructor(connection: Omit<Link, 'sender'>, activity?: Activity) {
    super();
    const { kafka, logger } = connection;
    this.link = { ...connection, sender: new Sender(kafka, activity) };
    this.admin = kafka.admin();
    this.requester = new Requester(this.link);
    const events = new EventReader(this.link, this);
    this.consumers = [events, new Responder(this.link, this), this.requester]
      .filter(({ topics }) => topics.length > 0)
      .map((membership) => new GroupConsumer(kafka, membership, logger));
    reportLag(this.link, this.admin, events);
  }

  async listen(ready: (error?: Error) => void): Promise<void> {
    const { service } = this.link;
    const unheard = this.patterns
      .map(sourceOfPattern)
      .find((source) => source && !HEARS[service].includes(source));
    if (unheard) {
      ready(new TypeError(`${service} handles events of ${unheard}, which HEARS does not let it read`));
      return;
    }
    await Promise.all(this.consumers.map((consumer) => consumer.start()));
    ready();
  }

  async close(): Promise<void> {
    this.closed.abort();
    await Promise.all(this.consumers.map((consumer) => consumer.stop()));
    await Promise.all([this.link.sender.close(), this.admin.disconnect()]);
  }

  check(graceMs: number): void {
    for (const consumer of this.consumers) consumer.check(graceMs);
  }

  async publish(source: LogOwner, events: CloudEvent[]): Promise<Undeliverable[]> {
    const { sender, topics } = this.link;
    const messages = events.map((event) => {
      const channel = OUTBOUND.find(({ type }) => type === event.type);
      return {
        event,
        record: toRecord(event),
        topic: channel ? topics.channel(channel) : topics.events(source),
      };
    });
    await sender.send(messages.filter(({ record }) => fitsABatch(record)));
    const cause = new RangeError(`The event is larger than ${MAX_BATCH_BYTES} bytes`);
    return messages.filter(({ record }) => !fitsABatch(record)).map(({ event }) => ({ event, cause }));
  }

  async lastPublished(_source: LogOwner, count: number): Promise<CloudEvent[][]> {
    const partitions = await lastRecords(this.link, this.admin, count, this.closed.signal);
    return partitions.map((records) => records.flatMap(eventIn));
  }

  request(_from: LogOwner, contract: RequestContract, query: object): Promise<unknown> {
    return this.requester.ask(contract, query);
  }
}

/** A record that is no event of Redress's says nothing about its log. */
function eventIn(record: KafkaRecord): CloudEvent[] {
  try {
    return [parse(CloudEvent, jsonOf(record))];
  } catch (error) {
    if (error instanceof InvalidInput) return [];
    throw error;
  }
}
