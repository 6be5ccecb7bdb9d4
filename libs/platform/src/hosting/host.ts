import type { DynamicModule, INestApplicationContext } from '@nestjs/common';
import { NestFactory, Reflector } from '@nestjs/core';
import { noticeLostEvents } from '@redress/messaging';
import type { Logger } from 'pino';
import { Registry } from 'prom-client';
import { AuthGuard } from '../auth/auth.guard';
import { RateLimit } from '../auth/rate-limit';
import type { TokenVerifier } from '../auth/tokens';
import { ConfigError, type Settings } from '../config/settings';
import { Health, HealthController } from '../http/health.controller';
import { createHttpApp } from '../http/http-app';
import { forNest } from '../logging/logger';
import { MetricsController, OpenMetricsController } from '../telemetry/metrics.controller';
import { reportRelays } from '../telemetry/relay-metrics';
import { startTracing } from '../telemetry/tracing';
import { keepHeapSmall } from './process';
import { wire, type Infrastructure, type Service, type WiredService } from './service';

class RootModule {}

export interface Hosting {
  services: readonly Service[];
  /** Modules that belong to no service, and have no log of their own. */
  beside?: DynamicModule[];
  infrastructure: Infrastructure;
  settings: Settings;
  /** The port is not the public one, so `/metrics` needs no token. */
  behindProxy?: boolean;
}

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

async function wireAll({ services, infrastructure, settings }: Hosting): Promise<WiredService[]> {
  const wired: WiredService[] = [];
  for (const service of services) wired.push(await wire(service, infrastructure, settings));
  return wired;
}

/** Serves the routes, handles messages and runs the workers of the given services. */
export async function startHost(
  hosting: Hosting,
  tokens: TokenVerifier,
  { host, port }: Address,
): Promise<Host> {
  keepHeapSmall();
  const { infrastructure } = hosting;
  const guard = new AuthGuard(new Reflector(), tokens, new RateLimit(hosting.settings, infrastructure.clock));
  const names = hosting.services.map(({ catalog }) => catalog.service);
  const stopTracing = await startTracing(
    hosting.settings,
    names.length === 1 ? `redress-${names.join()}` : 'redress',
  );
  const wired = await wireAll(hosting);
  reportRelays(infrastructure.metrics, wired);
  const runtimes = wired.map(({ runtime }) => runtime);
  const health = new Health(runtimes, infrastructure.transport);
  const root = {
    module: RootModule,
    imports: [...wired.map(({ module }) => module), ...(hosting.beside ?? [])],
    controllers: [HealthController, hosting.behindProxy ? OpenMetricsController : MetricsController],
    providers: [
      { provide: Health, useValue: health },
      { provide: Registry, useValue: infrastructure.metrics },
    ],
  };
  const app = await createHttpApp(root, guard, infrastructure.logger);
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
    for (const { runtime, rollbacks } of wired)
      await noticeLostEvents(runtime, rollbacks, infrastructure.transport);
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
  const imports = (await wireAll(hosting)).map(({ module }) => module);
  const options = { logger: forNest(hosting.infrastructure.logger), abortOnError: false };
  const app = await NestFactory.createApplicationContext({ module: RootModule, imports }, options);
  try {
    return await use(app);
  } finally {
    await app.close();
    await hosting.infrastructure.close();
  }
}
