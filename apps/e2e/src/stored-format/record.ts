import { connectorsEvents } from '@redress/connectors';
import { baseTypeOf } from '@redress/contracts';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SERVICE_CATALOGS } from '@redress/history';
import { until } from '@redress/testing';
import { Shop, ok, path, type Page } from '../driver';
import { OpenDeployment } from './open-deployment';
import { dump } from './sql-dump';
import { playStories } from './stories';

/** Longer than any worker's or relay's poll. */
const QUIET_MS = 1200;

export function typesMissingFrom(recorded: string[]): string[] {
  return [...Object.values(SERVICE_CATALOGS), connectorsEvents]
    .flatMap(({ published, privateEvents }) => Object.keys({ ...published, ...privateEvents }))
    .filter((type) => !recorded.map(baseTypeOf).includes(type));
}

function atRest(deployment: OpenDeployment): Promise<boolean> {
  return until('the services to come to rest', async () => {
    const { length } = await deployment.events();
    await sleep(QUIET_MS);
    return (await deployment.events()).length === length;
  });
}

/** What an auditor is answered, by route. */
async function answersOf({ auditor, deployment }: Shop<OpenDeployment>): Promise<Record<string, unknown>> {
  const lists = [
    'cases',
    'tickets',
    'exceptions',
    'refunds',
    'rulebooks',
    'shop-actions',
    'webhook-endpoints',
    'webhook-deliveries',
  ];
  const orders = (await deployment.events()).filter(({ type }) => type === 'OrderRecorded');
  const routes = [
    ...lists.map((list) => `/v1/${list}?limit=100`),
    '/v1/directions/customer-support/versions',
    ...orders.map(({ stream }) => path`/v1/orders/${stream.replace('order-', '')}`),
  ];
  const answers = {};
  for (const route of routes) answers[route] = await ok(auditor.get<Page<unknown>>(route));
  return answers;
}

export async function recordFixture(fixture: string): Promise<void> {
  const shop = new Shop<OpenDeployment>();
  await shop.open((env) => new OpenDeployment(env), {
    planner: 'model',
    env: { REDRESS_REPLIES: 'composed', REDRESS_WEBHOOKS_ALLOW_PRIVATE: 'true' },
  });
  const { deployment } = shop;
  try {
    await playStories(shop);
    await atRest(deployment);
    const missing = typesMissingFrom((await deployment.events()).map(({ type }) => type));
    if (missing.length > 0) throw new Error(`No story records ${missing.join(', ')}. Add one to stories.ts.`);
    const findings = await deployment.findings();
    if (findings.length > 0) throw new Error(`The audit fails: ${JSON.stringify(findings, null, 2)}`);
    const expected = { at: deployment.runtimes[0].clock.now(), answers: await answersOf(shop) };
    rmSync(fixture, { recursive: true, force: true });
    mkdirSync(fixture, { recursive: true });
    dump(deployment.folder, fixture);
    writeFileSync(join(fixture, 'expected.json'), `${JSON.stringify(expected, null, 2)}\n`);
  } finally {
    await deployment.destroy();
    await Promise.all([shop.stripe.close(), shop.model.close()]);
  }
}
