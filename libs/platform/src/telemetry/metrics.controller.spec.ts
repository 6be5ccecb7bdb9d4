import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Module } from '@nestjs/common';
import { CATALOGS } from '@redress/contracts';
import { DataFolder } from '@redress/event-store';
import { RuntimeModule, Settings, embedded, secretKey, signToken, startHost } from '..';

const catalog = { ...CATALOGS.orders, privateEvents: {} };

@Module({ imports: [RuntimeModule.register({ catalog })] })
class Empty {}

const settings = new Settings({ REDRESS_LOG_LEVEL: 'silent' });
const path = mkdtempSync(join(tmpdir(), 'redress-'));
let host;

async function scrapeAs(role) {
  const token = await signToken(settings, secretKey(settings, path), { sub: 's', role }, 1);
  return fetch(`${host.url}/metrics`, { headers: { authorization: `Bearer ${token}` } });
}

beforeAll(async () => {
  const services = [{ catalog, module: Empty }];
  const hosting = { services, infrastructure: embedded(new DataFolder(path), settings), settings };
  host = await startHost(hosting, { host: '127.0.0.1', port: 0 });
});
afterAll(async () => {
  await host.stop();
  rmSync(path, { recursive: true });
});

it('shows the metrics on the public port to services and staff only', async () => {
  expect(await (await scrapeAs('service')).text()).toContain('redress_relay_lag_seconds{service="orders"} 0');
  expect((await scrapeAs('auditor')).status).toBe(200);
  expect((await scrapeAs('customer')).status).toBe(403);
  expect((await fetch(`${host.url}/metrics`)).status).toBe(401);
});
