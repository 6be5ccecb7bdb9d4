import type { INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { Logger } from 'pino';
import { ConfigError } from '../config/settings';
import { allowedOriginsIn } from '../http/allowed-origins';
import { Health } from '../http/health.controller';
import { createHttpApp } from '../http/http-app';
import { forNest, forNestStart } from '../logging/logger';
import { reportRelays } from '../telemetry/relay-metrics';
import { startTracing } from '../telemetry/tracing';
import { keepHeapSmall } from './heap';
import { HostModule, ServicesModule, type Hosting } from './host.module';
import { HostedServices } from './hosted-services';

export interface Address {
  host: string;
  port: number;
}

export interface Host {
  url: string;
  app: INestApplicationContext;
  logger: Logger;
  /** Lets requests and work that are under way finish, then closes the storage. */
  stop(): Promise<void>;
}

/** Serves the routes, handles messages and runs the workers of the given services. */
export async function startHost(hosting: Hosting, { host, port }: Address): Promise<Host> {
  keepHeapSmall();
  const { infrastructure } = hosting;
  const names = hosting.services.map(({ catalog }) => catalog.service);
  const stopTracing = await startTracing(
    hosting.settings,
    names.length === 1 ? `redress-${names.join()}` : 'redress',
  );
  const app = await createHttpApp(
    HostModule.forRoot(hosting),
    infrastructure.logger,
    allowedOriginsIn(hosting.settings),
  );
  const services = app.get(HostedServices).all();
  const runtimes = services.map(({ runtime }) => runtime);
  const health = app.get(Health);
  reportRelays(infrastructure.metrics, services);
  // The routes' guard and filter are not inherited: message handlers bring their own validation.
  app.connectMicroservice({ strategy: infrastructure.transport.server });

  async function stop(): Promise<void> {
    health.serving = false;
    await Promise.all(runtimes.map((runtime) => runtime.stop()));
    await app.close();
    await infrastructure.close();
    await stopTracing();
  }

  try {
    await app.init();
    await app.listen(port, host);
    for (const { lostEvents } of services) await lostEvents.notice();
    await app.startAllMicroservices();
    await Promise.all(runtimes.map((runtime) => runtime.start()));
  } catch (error) {
    await stop();
    const portTaken = error instanceof Error && 'code' in error && error.code === 'EADDRINUSE';
    throw portTaken ? new ConfigError(`Port ${port} is in use. Choose another.`) : error;
  }
  health.serving = true;
  return { url: await app.getUrl(), app, logger: infrastructure.logger, stop };
}

/** Lends the services to a tool, with no routes, relays or workers: nothing that it does has an effect outside. */
export async function withServices<T>(
  hosting: Hosting,
  use: (app: INestApplicationContext) => Promise<T>,
): Promise<T> {
  const { logger } = hosting.infrastructure;
  const app = await NestFactory.createApplicationContext(ServicesModule.forRoot(hosting), {
    logger: forNestStart(logger),
    abortOnError: false,
  });
  app.useLogger(forNest(logger));
  try {
    return await use(app);
  } finally {
    await app.close();
    await hosting.infrastructure.close();
  }
}
