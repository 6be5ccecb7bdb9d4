import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Inject, Injectable, Module } from '@nestjs/common';
import { CATALOGS } from '@redress/contracts';
import { DataFolder, Rollbacks, Runtime } from '@redress/event-store';
import { Relay, Requests } from '@redress/messaging';
import {
  ConfigError,
  EventStreams,
  Infrastructure,
  LogTail,
  RuntimeModule,
  Settings,
  embedded,
  startHost,
  withServices,
} from '..';

const PARTS = [Runtime, Relay, Rollbacks, Requests, EventStreams, LogTail];
let path;

beforeEach(() => (path = mkdtempSync(join(tmpdir(), 'redress-'))));
afterEach(() => rmSync(path, { recursive: true }));

/** A service with one provider, named after it, that lists what it was injected with. */
function serviceOf(name, inject, config = []) {
  const catalog = { ...CATALOGS[name], privateEvents: {} };
  @Module({
    imports: [RuntimeModule.register({ catalog, config })],
    providers: [{ provide: name, inject, useFactory: (...injected) => injected }],
  })
  class ServiceModule {}
  return { catalog, module: ServiceModule };
}

function hostingOf(services, env = {}) {
  const settings = new Settings({ REDRESS_LOG_LEVEL: 'silent', ...env });
  return { services, settings, infrastructure: embedded(new DataFolder(path), settings) };
}

it('gives each service its own instances, on its own storage', async () => {
  const hosting = hostingOf([serviceOf('orders', PARTS), serviceOf('payments', PARTS)]);
  await withServices(hosting, async (app) => {
    expect(new Set([...app.get('orders'), ...app.get('payments')]).size).toBe(2 * PARTS.length);
    for (const name of ['orders', 'payments'] as const)
      expect(app.get(name)[0].storage).toBe(await hosting.infrastructure.storageOf(name));
  });
});

it.each([
  ["another service's provider", 'payments'],
  ['the infrastructure, which opens any storage', Infrastructure],
])('does not let a service inject %s', async (_what, token) => {
  @Module({})
  class Beside {}
  const hosting = hostingOf([serviceOf('orders', [token]), serviceOf('payments', [Runtime])]);
  const starting = startHost({ ...hosting, beside: [{ module: Beside }] }, { host: '127.0.0.1', port: 0 });
  await expect(starting).rejects.toThrow("Nest can't resolve dependencies of the orders");
});

it('throws a wrong setting unlogged, before the storage is opened', async () => {
  @Injectable()
  class SizeConfig {
    constructor(@Inject(Settings) settings) {
      settings.integer('SIZE', 1, 9);
    }
  }
  const hosting = hostingOf([serviceOf('orders', [Runtime], [SizeConfig])], { SIZE: 'big' });
  const storageOf = jest.spyOn(hosting.infrastructure, 'storageOf');
  const logError = jest.spyOn(hosting.infrastructure.logger, 'error');
  await expect(startHost(hosting, { host: '127.0.0.1', port: 0 })).rejects.toThrow(ConfigError);
  expect(storageOf).not.toHaveBeenCalled();
  expect(logError).not.toHaveBeenCalled();
});
