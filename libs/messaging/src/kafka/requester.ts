import { randomUUID } from 'node:crypto';
import { SECOND, type RequestContract } from '@redress/contracts';
import { PermanentFailure, currentTraceparent } from '@redress/event-store';
import type { Batch } from 'kafkajs';
import type { Membership } from './group-consumer';
import type { Link } from './link';
import { headerOf, jsonOf, type KafkaRecord } from './records';
import { type Addressed } from './sender';
import { calledBy } from './topics';

const RESEND_EVERY_MS = 2 * SECOND;
export const REQUEST_TIMEOUT_MS = 15 * SECOND;

/**
 * Asks other services. Each replica reads every reply in a group of its own, so no rebalance can send an answer
 * to a process that did not ask. An unanswered request is sent again, to the next partition and so the next replica.
 */
export class Requester implements Membership {
  readonly groupId: string;
  readonly topics: string[];
  readonly durable = false;
  private readonly waiting = new Map<string, (reply: KafkaRecord) => void>();
  private readonly send: (requests: Addressed[]) => Promise<unknown>;

  constructor(private readonly link: Link) {
    const { topics, service, sender } = link;
    this.send = sender.sharing();
    this.groupId = topics.group(service, `replies.${randomUUID()}`);
    this.topics = calledBy(service).map((to) => topics.replies(service, to));
  }

  handle({ messages }: Batch): Promise<void> {
    for (const reply of messages) this.waiting.get(headerOf(reply, 'request-id') ?? '')?.(reply);
    return Promise.resolve();
  }

  async ask({ to, name }: RequestContract, query: object): Promise<unknown> {
    const { topics, service, logger } = this.link;
    const id = randomUUID();
    const traceparent = currentTraceparent();
    const headers = { 'request-id': id, 'request-name': name, ...(traceparent && { traceparent }) };
    const request = {
      topic: topics.requests(service, to),
      record: { value: JSON.stringify(query), headers },
    };
    const send = (): void => {
      this.send([request]).catch((error: unknown) =>
        logger.debug({ err: error }, 'sending a request failed'),
      );
    };
    const resend = setInterval(send, RESEND_EVERY_MS);
    let timeout: NodeJS.Timeout | undefined;
    try {
      const reply = await new Promise<KafkaRecord>((resolve, reject) => {
        this.waiting.set(id, resolve);
        timeout = setTimeout(
          () => reject(new Error(`${to} did not answer ${name} in time`)),
          REQUEST_TIMEOUT_MS,
        );
        send();
      });
      const refusal = headerOf(reply, 'request-error');
      if (refusal !== undefined) throw new PermanentFailure(`${to} cannot answer ${name}: ${refusal}`);
      return jsonOf(reply);
    } finally {
      clearInterval(resend);
      clearTimeout(timeout);
      this.waiting.delete(id);
    }
  }
}
