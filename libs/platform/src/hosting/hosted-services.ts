import { Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { Rollbacks, Runtime } from '@redress/event-store';
import { LostEvents, Relay } from '@redress/messaging';

/** The parts of one service that its host starts, watches and stops. */
@Injectable()
export class HostedService {
  constructor(
    readonly runtime: Runtime,
    readonly relay: Relay,
    readonly rollbacks: Rollbacks,
    readonly lostEvents: LostEvents,
  ) {
    runtime.runInBackground(relay);
    runtime.runInBackground(rollbacks);
  }
}

/** Finds the services of this process, once Nest has built them. */
@Injectable()
export class HostedServices {
  constructor(private readonly discovery: DiscoveryService) {}

  all(): HostedService[] {
    return this.discovery
      .getProviders()
      .map(({ instance }): unknown => instance)
      .filter((instance) => instance instanceof HostedService);
  }
}
