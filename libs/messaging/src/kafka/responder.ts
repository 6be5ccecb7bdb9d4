import type { LogOwner } from '@redress/contracts';
import { isPermanent } from '@redress/event-store';
import type { Batch, KafkaMessage } from 'kafkajs';
import { requestPattern } from '../handlers';
import type { MessageServer } from '../message-server';
import type { Membership } from './group-consumer';
import type { Link } from './link';
import { headerOf, jsonOf, type KafkaRecord } from './records';
import { REQUEST_TIMEOUT_MS } from './requester';
import { fitsABatch, type Addressed } from './sender';
import { callersOf } from './topics';

/** Nobody is waiting any more, even if the two clocks differ a good deal. */
const ABANDONED_AFTER_MS = 8 * REQUEST_TIMEOUT_MS;
/** A partition's last requests are answered whatever their age, since a caller's clock may have been set back. */
const ALWAYS_ANSWERED = 256;
const MAX_BATCHES_AT_ONCE = 32;

/** Answers requests, in a group of its own so that events that are waiting out an outage do not hold them up. */
export class Responder implements Membership {
  readonly groupId: string;
  readonly topics: string[];
  readonly durable = true;
  private readonly callers: Map<string, LogOwner>;
  private readonly send: (replies: Addressed[]) => Promise<unknown>;
  private batches = 0;

  constructor(
    private readonly link: Link,
    private readonly server: MessageServer,
  ) {
    const { topics, service, sender } = link;
    this.send = sender.sharing();
    this.callers = new Map(callersOf(service).map((caller) => [topics.requests(caller, service), caller]));
    this.groupId = topics.group(service, 'requests');
    this.topics = [...this.callers.keys()];
  }

  get isFull(): boolean {
    return this.batches >= MAX_BATCHES_AT_ONCE;
  }

  handle(batch: Batch): Promise<void> {
    this.batches += 1;
    return this.answer(batch).finally(() => (this.batches -= 1));
  }

  private async answer({ topic, messages, highWatermark }: Batch): Promise<void> {
    const { topics, service } = this.link;
    const caller = this.callers.get(topic);
    if (!caller) return;
    const recent = messages.filter(
      ({ offset, timestamp }) =>
        Number(highWatermark) - Number(offset) <= ALWAYS_ANSWERED ||
        Date.now() - Number(timestamp) < ABANDONED_AFTER_MS,
    );
    const distinct = new Map(recent.map((request) => [headerOf(request, 'request-id') ?? '', request]));
    const replies = await Promise.all([...distinct].map(([id, request]) => this.replyTo(id, request)));
    const addressed = replies.flatMap((record) =>
      record ? [{ topic: topics.replies(caller, service), record }] : [],
    );
    await this.send(addressed);
  }

  /** In an outage there is no reply, and the caller asks again. */
  private async replyTo(id: string, request: KafkaMessage): Promise<KafkaRecord | undefined> {
    const pattern = requestPattern({ to: this.link.service, name: headerOf(request, 'request-name') ?? '' });
    try {
      const answer = await this.server.answer(pattern, jsonOf(request), headerOf(request, 'traceparent'));
      const reply = { value: JSON.stringify(answer), headers: { 'request-id': id } };
      if (fitsABatch(reply)) return reply;
      throw new RangeError('the answer is too large for one message');
    } catch (error) {
      this.link.logger.warn({ err: error, pattern }, 'a request was not answered');
      return isPermanent(error)
        ? { value: null, headers: { 'request-id': id, 'request-error': error.message } }
        : undefined;
    }
  }
}
