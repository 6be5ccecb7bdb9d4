import type { CustomTransportStrategy } from '@nestjs/microservices';
import type { RequestContract, LogOwner } from '@redress/contracts';
import type { CloudEvent } from './cloud-event';

export interface Undeliverable {
  event: CloudEvent;
  cause: Error;
}

/** Carries events and requests between services. */
export interface Transport {
  /** The receiving end, for `connectMicroservice`. */
  readonly server: CustomTransportStrategy;
  /** Whether other processes share it. */
  readonly reachesOutside: boolean;
  /** Whether anything can hear the outbound channels, and so whether they are published. */
  readonly hasAudience: boolean;
  /** Keeps each customer's events in order. Answers those that can never get through, and throws in an outage. */
  publish(source: LogOwner, events: CloudEvent[]): Promise<Undeliverable[]>;
  /** The service's last `count` events on each partition, oldest first, where the transport keeps them. */
  lastPublished?(source: LogOwner, count: number): Promise<CloudEvent[][]>;
  /** Throws if no answer comes in time. */
  request(from: LogOwner, contract: RequestContract, query: object): Promise<unknown>;
  /** Throws, with the reason, if messages have not been received for `graceMs`. */
  check(graceMs: number): void;
}
