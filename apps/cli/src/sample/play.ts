import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Settings, TokenVerifier, secretKey, signToken, startHost, type Role } from '@redress/platform';
import { ApiClient } from '../api-client';
import { allServices, openFolder } from '../hosting';
import { DEFAULT_PORT } from '../options';
import { logsOn, type Logs } from '../replaying/logs';
import { speech, styled } from '../terminal';
import { invitation, type Sign } from './invitation';
import { VISITORS, describeOrder, stock } from './shop';
import { storiesToPlay } from './programme';
import { Stage, type Story } from './stage';
import { briefTimelineOf, decidingEventsOf } from './timeline';

const LOOPBACK = '127.0.0.1';
const TOKEN_HOURS = 24;

/** Nothing comes from the environment, so a demo can reach neither Stripe nor a model. */
const SETTINGS = new Settings({ REDRESS_GATEWAY: 'sandbox', REDRESS_LOG_LEVEL: 'error' });

export interface DemoOptions {
  all?: boolean;
  serve?: boolean;
  port?: number;
}

export async function playDemo(name: string | undefined, { all, serve, port }: DemoOptions): Promise<void> {
  const stories = storiesToPlay(name, all);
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
  const logs = await logsOn((service) => hosting.infrastructure.storageOf(service));

  const as = async (role: Role, sub: string): Promise<ApiClient> =>
    new ApiClient(host.url, await sign(role, sub));
  const [shop, manager] = [await as('service', 'sample-shop'), await as('manager', 'kim')];
  console.log(
    `\n${styled('bold', 'Redress')}: five services, a sample shop and a sandbox gateway. No real money moves.\n`,
  );
  for (const story of stories) {
    await stock(shop, story.customer);
    const stage = new Stage(
      { shop, manager, customer: await as('customer', story.customer.id) },
      story.customer,
    );
    await tell(story, stage, logs, all === true || story === stories[0]);
  }
  if (name === undefined && !all)
    console.log(
      styled(
        'dim',
        '`redress demo NAME` plays one story with all its events, and `--all` plays every variation too.\n',
      ),
    );
  if (serve) for (const visitor of VISITORS) await stock(shop, visitor);
  toldAll = true;
  if (serve) console.log(await invitation(host.url, sign));
  else await host.stop();
}

async function tell(story: Story, stage: Stage, logs: Logs, withAllEvents: boolean): Promise<void> {
  const { name, title, customer } = story;
  console.log(styled('bold', `── ${title} (${name}) `.padEnd(78, '─')));
  console.log(styled('dim', customer.orders.map((order) => `   ${describeOrder(order)}\n`).join('')));
  const ending = await story.play(stage);
  if (withAllEvents) {
    console.log(`\n   ${styled('bold', 'The events behind it')}`);
    console.log((await briefTimelineOf(logs, customer.id)).join('\n'));
  } else {
    console.log(`\n${speech('Events', (await decidingEventsOf(logs, customer.id)).join(' → '), 'magenta')}`);
  }
  console.log(`\n   ${styled('green', '✓')} ${ending}\n`);
}

function isFree(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const probe = createServer().on('error', () => resolve(false));
    probe.listen(port, LOOPBACK, () => probe.close(() => resolve(true)));
  });
}
