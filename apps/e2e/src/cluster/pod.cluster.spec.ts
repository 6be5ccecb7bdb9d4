// The commands and the console, with no more than a pod has. ClusterDeployment starts every service that way.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, until } from '@redress/testing';
import { Client } from 'pg';
import { AS_IN_A_POD, ok, openClusterShop, sharedServers, withConsole } from '../driver';

const shop = withConsole(openClusterShop({}, 1));
let refunded, rulebook;

function start(args: string[]) {
  const { brokers, databaseUrl } = sharedServers();
  return new Command(args, {
    REDRESS_PORT: '0',
    ...AS_IN_A_POD,
    KAFKA_BROKERS: brokers,
    REDRESS_DATABASE_URL: databaseUrl,
    REDRESS_NAMESPACE: shop.deployment.namespace,
    REDRESS_JWKS_URL: `${shop.deployment.url}/.well-known/jwks.json`,
    REDRESS_GATEWAY: 'stripe',
    STRIPE_API_URL: shop.stripe.url,
    STRIPE_API_KEY: shop.stripe.apiKey,
    STRIPE_WEBHOOK_SECRET: shop.stripe.webhookSecret,
  });
}

const redress = (args: string[]) => start(args).ended;

const prints = (text: string, code = 0) => ({ code, stdout: expect.stringContaining(text), stderr: '' });

beforeAll(async () => {
  refunded = await shop.earbudsOnOffer();
  await refunded.conversation.approve();
  await refunded.order.becomes('REFUNDED');
  await refunded.conversation.becomes('resolved');
  ({ rulebook } = await ok(shop.auditor.get('/v1/rulebooks/current')));
});

it('has no SQLite driver to fall back on', async () => {
  const { stderr } = await redress(['serve', '--data', join(shop.deployment.folder, 'data'), '--port', '0']);
  expect(stderr).toContain('The images have no SQLite driver');
});

it('finds a row that a read model has lost, and repairs it', async () => {
  const { order } = refunded;
  const listed = async () => (await ok(shop.auditor.get('/v1/refunds'))).items;
  expect(await listed()).toMatchObject([{ orderId: order.id }]);
  const database = new Client(sharedServers().databaseUrl);
  await database.connect();
  await database
    .query(`DELETE FROM ${shop.deployment.namespace}_payments.listings`)
    .finally(() => database.end());

  const check = ['replay', 'read-models', '--cluster'];
  expect(await redress(check)).toEqual(prints('missing: charge-', 1));
  expect(await listed()).toEqual([]);
  expect(await redress([...check, '--repair'])).toEqual(prints('rebuilt in place'));
  expect(await listed()).toMatchObject([{ orderId: order.id }]);
});

it('audits, examines, replays, back-tests and diagnoses', async () => {
  const caseId = refunded.conversation.seen.id;
  const candidate = join(shop.deployment.folder, 'candidate.json');
  writeFileSync(candidate, JSON.stringify({ ...rulebook, caps: { perRefund: { USD: 5000 } } }));
  // Its checks have time limits, which it could miss beside the other commands.
  expect(await redress(['doctor', '--cluster'])).toEqual(prints('0 failures'));
  const commands: [string[], string][] = [
    [['audit'], 'no findings'],
    [['replay', 'case', caseId], caseId],
    [['replay', 'refunds'], '86.40'],
    [['backtest', candidate], 'refund cap'],
    [['diagnose', caseId, '--rubric', 'Refunds a faulty item.', '--json'], '{'],
  ];
  expect(await Promise.all(commands.map(([args]) => redress([...args, '--cluster'])))).toEqual(
    commands.map(([, text]) => prints(text)),
  );
});

it("serves the console's reports", async () => {
  const { auditor } = shop;
  const route = `/v1/operations/cases/${refunded.conversation.seen.id}`;
  await ok(auditor.get(`${route}/timeline`));
  await ok(auditor.post(`${route}/diagnosis`, {}));
  await ok(auditor.post('/v1/operations/backtests', rulebook));
  await ok(auditor.get('/v1/operations/overview'));
  await ok(auditor.post('/v1/operations/audit', {}));
  await until('the audit', async () => !(await ok(auditor.get('/v1/operations/audit'))).running);
  const { last } = await ok(auditor.get('/v1/operations/audit'));
  expect([last.findings, last.error]).toEqual([[], undefined]);
  expect(await ok(auditor.get('/v1/operations/refunds.csv'))).toContain('86.40');
});

it('serves the console from the redress command too', async () => {
  const command = start(['console', '--cluster']);
  try {
    const [url] = await until('its address', () => /http:\/\/127\.0\.0\.1:\d+/.exec(command.stdout), 60_000);
    expect((await fetch(`${url}/v1/operations/shop`)).status).toBe(401);
  } finally {
    expect(await command.signal('SIGTERM')).toBe(0);
  }
});

it('erases a customer', async () =>
  expect(await redress(['erase', refunded.customer.id, '--cluster', '--yes'])).toEqual(prints('Erased')));
