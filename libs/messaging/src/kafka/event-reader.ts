import { setTimeout as sleep } from 'node:timers/promises';
import {
  HEARS,
  INBOUND,
  InvalidInput,
  MAX_INPUT_BYTES,
  OUTBOUND,
  SECOND,
  type ServiceName,
} from '@redress/contracts';
import { isPermanent } from '@redress/event-store';
import type { Batch, KafkaMessage } from 'kafkajs';
import { Counter } from 'prom-client';
import { eventPattern, inboundPattern, outboundPattern } from '../handlers';
import type { MessageServer } from '../message-server';
import { Backlog } from './backlog';
import { arrivalOf, asSent, toDeadLetter, type Arrival } from './dead-letters';
import type { Membership } from './group-consumer';
import type { Link } from './link';
import { fromRecord, sizeOf, withDecodedData } from './records';

const LONGEST_PAUSE_MS = 5 * SECOND;

/** Hands a service the events that it subscribes to. Poison is dead-lettered, and an outage is waited out. */
export class EventReader implements Membership {
  readonly groupId: string;
  readonly topics: string[];
  readonly durable = true;
  private readonly backlog = new Backlog();
  private readonly sources: Map<string, ServiceName>;
  private readonly inbound: Map<string, string>;
  private readonly outbound: Set<string>;
  private readonly deadLettered: Counter<'service' | 'topic'>;

  constructor(
    private readonly link: Link,
    private readonly server: MessageServer,
  ) {
    const { topics, service, metrics } = link;
    this.sources = new Map(HEARS[service].map((source) => [topics.events(source), source]));
    this.inbound = new Map(
      INBOUND.filter((each) => each.service === service).map((each) => [topics.channel(each), each.topic]),
    );
    this.outbound = new Set(service === 'connectors' ? OUTBOUND.map((each) => topics.channel(each)) : []);
    const subscribed = [...this.sources.keys(), ...this.inbound.keys(), ...this.outbound];
    this.groupId = topics.group(service, 'events');
    this.topics = [...subscribed, topics.retries(service)];
    this.deadLettered = new Counter({
      name: 'redress_dead_letters_total',
      help: 'Messages that could never be handled',
      labelNames: ['service', 'topic'],
      registers: [metrics],
    });
    for (const topic of subscribed) this.deadLettered.inc({ service, topic }, 0);
  }

  get isFull(): boolean {
    return this.backlog.isFull;
  }

  handle(batch: Batch, signal: AbortSignal): Promise<void> {
    const { topic, partition } = batch;
    const isRetry = topic === this.link.topics.retries(this.link.service);
    return this.backlog.add(batch, (message) => {
      const arrival = isRetry
        ? arrivalOf(message)
        : { topic, id: `${topic}/${partition}/${message.offset}`, retries: 0 };
      return this.untilSettled(message, arrival, signal);
    });
  }

  private async untilSettled(message: KafkaMessage, arrival: Arrival, signal: AbortSignal): Promise<void> {
    for (let failures = 0; ; failures += 1) {
      signal.throwIfAborted();
      try {
        const poison = await this.deliver(message, arrival.topic);
        if (poison) await this.deadLetter(message, arrival, poison);
        return;
      } catch (error) {
        if (failures === 0)
          this.link.logger.warn(
            { err: error, message: arrival.id },
            'a message must wait, and will be tried again',
          );
        await sleep(Math.min(100 * 2 ** failures, LONGEST_PAUSE_MS), undefined, { signal });
      }
    }
  }

  private async deliver(message: KafkaMessage, topic: string): Promise<Error | undefined> {
    const isForeign = !this.sources.has(topic) && !this.outbound.has(topic);
    try {
      const bytes = sizeOf(asSent(message));
      if (isForeign && bytes > MAX_INPUT_BYTES) {
        throw new InvalidInput([
          { field: 'message', message: `is ${bytes} bytes, and the limit is ${MAX_INPUT_BYTES}` },
        ]);
      }
      const event = fromRecord(message);
      const pattern = this.patternOf(topic, event.type);
      const isKnown = this.server.patterns.includes(pattern);
      if (isForeign && !isKnown) {
        this.link.logger.warn(
          { topic, type: event.type.slice(0, 200) },
          'ignored a message of an unknown type',
        );
      }
      // The data of an unknown type need not be JSON.
      return await this.server.consume(pattern, isKnown ? withDecodedData(event) : event);
    } catch (error) {
      if (isPermanent(error)) return error;
      throw error;
    }
  }

  private patternOf(topic: string, type: string): string {
    const source = this.sources.get(topic);
    if (source) return eventPattern(source, type);
    return this.outbound.has(topic)
      ? outboundPattern(type)
      : inboundPattern(this.inbound.get(topic) ?? topic, type);
  }

  private async deadLetter(message: KafkaMessage, arrival: Arrival, cause: Error): Promise<void> {
    const { sender, topics, service, logger } = this.link;
    await sender.send([
      { topic: topics.deadLetters(service), record: toDeadLetter(message, arrival, cause.message) },
    ]);
    this.deadLettered.inc({ service, topic: arrival.topic });
    logger.error({ err: cause, message: arrival.id }, 'a message can never be handled, and is dead-lettered');
  }
}
