import type { CustomTransportStrategy } from '@nestjs/microservices';
import type { RequestContract, ServiceName } from '@redress/contracts';
import { type CloudEvent, MessageServer, type Transport, type Undeliverable } from '@redress/messaging';
import type { Life } from './life';
import type { Network } from './network';

/** One process's end of the network. */
export class Connection extends MessageServer implements Transport {
  readonly server: CustomTransportStrategy = this;
  readonly reachesOutside = false;
  readonly hasAudience = false;

  constructor(
    private readonly network: Network,
    private readonly life: Life,
  ) {
    super();
  }

  listen(ready: () => void): void {
    ready();
  }

  close(): void {
    // It holds nothing open.
  }

  check(): void {
    this.life.fence();
  }

  async publish(source: ServiceName, events: CloudEvent[]): Promise<Undeliverable[]> {
    this.life.fence();
    await this.network.publish(source, events);
    return [];
  }

  lastPublished(source: ServiceName, count: number): Promise<CloudEvent[][]> {
    return Promise.resolve(this.network.lastPublished(source, count));
  }

  async request(_from: ServiceName, contract: RequestContract, query: object): Promise<unknown> {
    this.life.fence();
    return this.network.request(contract, query);
  }
}
