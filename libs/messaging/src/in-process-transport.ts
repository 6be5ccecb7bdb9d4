import type { CustomTransportStrategy } from '@nestjs/microservices';
import { OUTBOUND, type RequestContract, type LogOwner } from '@redress/contracts';
import { currentTraceparent } from '@redress/event-store';
import type { CloudEvent } from './cloud-event';
import { eventPattern, outboundPattern, requestPattern } from './handlers';
import { inOrderByKey } from './in-order-by-key';
import { MessageServer } from './message-server';
import type { Transport, Undeliverable } from './transport';

/** Services share no objects, here any more than on Kafka. */
const serialized = (payload: unknown): unknown => JSON.parse(JSON.stringify(payload));

/** The embedded shape's transport. An event is published once its handlers have recorded it. */
export class InProcessTransport extends MessageServer implements Transport {
  readonly server: CustomTransportStrategy = this;
  readonly reachesOutside = false;
  hasAudience = false;
  private listening = false;

  listen(ready: () => void): void {
    this.hasAudience = this.patterns.some((pattern) => pattern.startsWith(outboundPattern('')));
    this.listening = true;
    ready();
  }

  close(): void {
    this.listening = false;
  }

  check(): void {
    if (!this.listening) throw new Error('The message handlers are not listening');
  }

  async publish(source: LogOwner, events: CloudEvent[]): Promise<Undeliverable[]> {
    // With no handlers bound yet, every event would pass for one that nobody wants.
    this.check();
    const undeliverable: Undeliverable[] = [];
    await inOrderByKey(
      events,
      (event) => event.customerid,
      async (event) => {
        const isOutbound = OUTBOUND.some(({ type }) => type === event.type);
        const pattern = isOutbound ? outboundPattern(event.type) : eventPattern(source, event.type);
        const cause = await this.consume(pattern, serialized(event));
        if (cause) undeliverable.push({ event, cause });
      },
    );
    return undeliverable;
  }

  async request(_from: LogOwner, contract: RequestContract, query: object): Promise<unknown> {
    return serialized(await this.answer(requestPattern(contract), serialized(query), currentTraceparent()));
  }
}
