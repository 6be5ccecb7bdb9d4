import type { CustomTransportStrategy } from '@nestjs/microservices';
import type { RequestContract, ServiceName } from '@redress/contracts';
import { currentTraceparent } from '@redress/event-store';
import type { CloudEvent } from './cloud-event';
import { eventPattern, requestPattern } from './handlers';
import { inOrderByKey } from './in-order-by-key';
import { MessageServer } from './message-server';
import type { Transport, Undeliverable } from './transport';

/** Services share no objects, here any more than on Kafka. */
const serialized = (payload: unknown): unknown => JSON.parse(JSON.stringify(payload));

/** The embedded shape's transport. An event is published once its handlers have recorded it. */
export class InProcessTransport extends MessageServer implements Transport {
  readonly server: CustomTransportStrategy = this;
  readonly reachesOutside = false;
  private listening = false;

  listen(ready: () => void): void {
    this.listening = true;
    ready();
  }

  close(): void {
    this.listening = false;
  }

  check(): void {
    if (!this.listening) throw new Error('The message handlers are not listening');
  }

  async publish(source: ServiceName, events: CloudEvent[]): Promise<Undeliverable[]> {
    // With no handlers bound yet, every event would pass for one that nobody wants.
    this.check();
    const undeliverable: Undeliverable[] = [];
    await inOrderByKey(
      events,
      (event) => event.customerid,
      async (event) => {
        const cause = await this.consume(eventPattern(source, event.type), serialized(event));
        if (cause) undeliverable.push({ event, cause });
      },
    );
    return undeliverable;
  }

  async request(_from: ServiceName, contract: RequestContract, query: object): Promise<unknown> {
    return serialized(await this.answer(requestPattern(contract), serialized(query), currentTraceparent()));
  }
}
