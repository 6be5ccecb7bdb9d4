import { LocalPostgres } from '@redress/local-cluster';
import { until } from '@redress/testing';
import { Client } from 'pg';
import { Api, ClusterDeployment, Shop, ok } from '../driver';
import { sharedServers } from '../driver/cluster-deployment';

const RECOVERY_MS = 90_000;

const shop = new Shop<ClusterDeployment>();
let postgres: LocalPostgres;

async function sql(url, text) {
  const client = new Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** Lets a new standby catch up, and then cuts it off from the primary. */
async function leaveStandbyBehind() {
  const standby = await postgres.startStandby();
  await sql(standby, "ALTER SYSTEM SET primary_conninfo = ''");
  await sql(standby, 'SELECT pg_reload_conf()');
  await until('replication to end', async () => {
    const [{ setting }] = await sql(standby, "SELECT current_setting('primary_conninfo') AS setting");
    return setting === '' && (await sql(standby, 'SELECT FROM pg_stat_wal_receiver')).length === 0;
  });
}

async function failOver() {
  await postgres.failOver();
  for (const { url } of shop.deployment.replicas.filter(({ serving }) => serving))
    await until(
      'readiness',
      async () => (await new Api(url).get('/health/ready')).status === 200,
      RECOVERY_MS,
    );
}

/** A write that meets a dead connection is sent again, as a client would. */
const post = (api, route, text) =>
  until(
    `${route} to take a write`,
    () =>
      ok(api.post(route, { text }, { 'idempotency-key': text.replaceAll(' ', '-') })).catch(() => undefined),
    RECOVERY_MS,
  );

const arePaymentsStopped = async () =>
  (await ok(shop.auditor.get('/v1/rulebooks/current'))).rulebook.paymentsStopped === true;

const resume = async (more) =>
  (await shop.as('manager')).put('/v1/rulebooks/current/stop-switch', {
    stopped: false,
    note: 'Seen',
    ...more,
  });

const wordsIn = ({ messages }) => messages.filter(({ from }) => from === 'customer').map(({ text }) => text);

beforeAll(async () => {
  postgres = await LocalPostgres.start();
  await shop.open(
    (env) => new ClusterDeployment(env, { ...sharedServers(), databaseUrl: postgres.url }, 1),
    {},
  );
});

afterAll(() => shop.close().finally(() => postgres.stop()));

it('loses only the last commits, and stops payments, when a standby is promoted', async () => {
  const { deployment } = shop;
  const [a] = deployment.replicasOf('customer');
  const b = await deployment.startAnother('customer');
  const through = async ({ url }, id) => new Api(url, await deployment.tokenFor('customer', id));
  const { order, conversation } = await shop.earbudsOnOffer();

  const [known, newcomer] = [await shop.newCustomer(), await shop.newCustomer()];
  const throughA = await through(a, known.id);
  // A case that a person has taken gets no replies, so it holds only what this test writes.
  const { id } = await post(throughA, '/v1/cases', 'I want to talk to a person');
  const route = `/v1/cases/${id}`;
  await until('the handoff', async () => (await ok(throughA.get(route))).tickets.length > 0, RECOVERY_MS);
  expect(await arePaymentsStopped()).toBe(false);

  await leaveStandbyBehind();
  await post(throughA, `${route}/messages`, 'this one is lost');
  const keyless = await shop.newCustomer();
  await failOver();

  await post(await through(b, known.id), `${route}/messages`, 'the second');
  await post(throughA, `${route}/messages`, 'the third');
  const resealed = await post(await through(a, keyless.id), '/v1/cases', 'my key was lost');
  const fresh = await post(newcomer.api, '/v1/cases', 'I want to talk to a person');
  await until(
    'an answer for another customer',
    async () => (await ok(newcomer.api.get(`/v1/cases/${fresh.id}`))).status !== 'working',
    RECOVERY_MS,
  );

  await until('payments to stop', () => arePaymentsStopped().catch(() => false), RECOVERY_MS);
  await conversation.approve();
  await conversation.until('the hold', ({ status }) => status === 'awaiting_staff', RECOVERY_MS);
  expect((await resume({})).body).toMatchObject({ code: 'rollback_unreviewed' });
  expect(order.charge.createCalls).toBe(0);
  await ok(resume({ reviewed: true }));
  await order.becomes('REFUNDED', RECOVERY_MS);
  expect(order.charge.createCalls).toBe(1);

  await a.kill('SIGTERM');
  await a.start();
  expect(wordsIn(await ok(throughA.get(route)))).toEqual([
    'I want to talk to a person',
    'the second',
    'the third',
  ]);
  const manager = new Api(a.url, await deployment.tokenFor('manager', 'kim'));
  expect(wordsIn(await ok(manager.get(`/v1/cases/${resealed.id}`)))).toEqual(['my key was lost']);
  expect((await ok(manager.get('/v1/cases'))).items.map((each) => each.id)).toEqual(
    expect.arrayContaining([id, fresh.id, resealed.id]),
  );
  expect((await ok(manager.get('/v1/tickets?status=open'))).items.map(({ caseId }) => caseId)).toContain(id);
});
