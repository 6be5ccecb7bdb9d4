import type { DynamicModule, Provider, Type } from '@nestjs/common';
import type { Catalog, ServiceName } from '@redress/contracts';
import { Rollbacks, Runtime, type Clock, type Storage } from '@redress/event-store';
import { Relay, Requests, type Transport } from '@redress/messaging';
import type { Logger } from 'pino';
import { Registry } from 'prom-client';
import type { Settings } from '../config/settings';
import { EventStreams } from '../http/event-streams';
import { LogTail } from '../http/log-tail';

/** One of the five services, ready to be hosted alone or beside the others. */
export interface Service {
  catalog: Catalog;
  module: Type;
  /** Reads the service's own settings, and throws `ConfigError` before anything has started. */
  configure?(settings: Settings): Provider[];
}

/** All that differs between the embedded shape and a cluster. */
export interface Infrastructure {
  storageOf(service: ServiceName): Promise<Storage>;
  transport: Transport;
  clock: Clock;
  logger: Logger;
  metrics: Registry;
  close(): void | Promise<void>;
}

export interface WiredService {
  runtime: Runtime;
  relay: Relay;
  rollbacks: Rollbacks;
  module: DynamicModule;
}

/** Each module gets its own runtime and exports nothing, so no service can reach another's storage. */
export async function wire(
  service: Service,
  infrastructure: Infrastructure,
  settings: Settings,
): Promise<WiredService> {
  const { transport, clock, logger, metrics } = infrastructure;
  const name = service.catalog.service;
  const configured = service.configure?.(settings) ?? [];
  const runtime = new Runtime(
    service.catalog,
    await infrastructure.storageOf(name),
    clock,
    logger.child({ service: name }),
  );
  const relay = new Relay(runtime, transport);
  runtime.runInBackground(relay);
  const rollbacks = new Rollbacks(runtime);
  runtime.runInBackground(rollbacks);
  const providers = [
    { provide: Runtime, useValue: runtime },
    { provide: Relay, useValue: relay },
    { provide: Rollbacks, useValue: rollbacks },
    { provide: Registry, useValue: metrics },
    { provide: Requests, useValue: new Requests(name, transport) },
    { provide: EventStreams, useValue: new EventStreams(runtime.logger) },
    { provide: LogTail, useValue: tailOf(runtime) },
    ...configured,
  ];
  return { runtime, relay, rollbacks, module: { module: service.module, providers } };
}

function tailOf({ storage, logger, log }: Pick<Runtime, 'storage' | 'logger' | 'log'>): LogTail {
  const tail = new LogTail(storage, logger);
  log.onWentBack(() => tail.findEndAgain());
  return tail;
}
