import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Settings, TokenVerifier, secretKey, signToken, startHost } from '@redress/platform';
import { ApiClient } from '../api-client';
import { allServices, openFolder } from '../hosting';
import { DEFAULT_PORT } from '../options';
import { styled } from '../terminal';
import { invitation, type Sign } from './invitation';
import { VISITORS, describeOrder, stock } from './shop';
import { Stage, type Story } from './stage';
import { deadEarbud } from './stories/dead-earbud';
import { gatewayRejects } from './stories/gateway-rejects';
import { timelineOf, type Logs } from './timeline';

const STORIES: Story[] = [deadEarbud, gatewayRejects];
const LOOPBACK = '127.0.0.1';
const TOKEN_HOURS = 24;

/** Nothing comes from the environment, so a demo can reach neither Stripe nor a model. */
const SETTINGS = new Settings({ REDRESS_GATEWAY: 'sandbox', REDRESS_LOG_LEVEL: 'error' });

export interface DemoOptions {
  serve?: boolean;
  port?: number;
}

export async function playDemo({ serve, port }: DemoOptions): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'redress-demo-'));
  let toldAll = false;
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  // Nothing here outlives the process, so a signal has no work to wait for.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(signal, () => process.exit(toldAll ? 0 : 1));

  const hosting = await allServices(openFolder(folder), SETTINGS);
  const address = {
    host: LOOPBACK,
    port: port ?? (serve && (await isFree(DEFAULT_PORT)) ? DEFAULT_PORT : 0),
  };
  const host = await startHost(hosting, new TokenVerifier(SETTINGS, folder), address);
  const sign: Sign = (role, sub) =>
    signToken(SETTINGS, secretKey(SETTINGS, folder), { role, sub }, TOKEN_HOURS);
  const logs: Logs = new Map();
  for (const { catalog } of hosting.services) {
    logs.set(catalog.service, (await hosting.infrastructure.storageOf(catalog.service)).events);
  }

  const shop = new ApiClient(host.url, await sign('service', 'sample-shop'));
  for (const customer of [...STORIES.map((story) => story.customer), ...VISITORS])
    await stock(shop, customer);
  console.log(
    `\n${styled('bold', 'Redress')}: five services, a sample shop and a sandbox gateway. No real money moves.\n`,
  );
  for (const story of STORIES)
    await tell(story, new ApiClient(host.url, await sign('customer', story.customer.id)), logs);
  toldAll = true;
  if (serve) console.log(await invitation(host.url, sign));
  else await host.stop();
}

async function tell(story: Story, api: ApiClient, logs: Logs): Promise<void> {
  const { title, customer } = story;
  console.log(styled('bold', `── ${title} `.padEnd(78, '─')));
  console.log(styled('dim', customer.orders.map((order) => `   ${describeOrder(order)}\n`).join('')));
  const ending = await story.play(new Stage(api, customer));
  console.log(`\n   ${styled('bold', 'The events behind it')}`);
  console.log((await timelineOf(logs, customer.id)).join('\n'));
  console.log(`\n   ${styled('green', '✓')} ${ending}\n`);
}

function isFree(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const probe = createServer().on('error', () => resolve(false));
    probe.listen(port, LOOPBACK, () => probe.close(() => resolve(true)));
  });
}
