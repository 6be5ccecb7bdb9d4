import { join } from 'node:path';
import { SERVICES } from '@redress/contracts';
import { dumpSchemas, restoreSchemas } from '@redress/local-cluster';
import { until } from '@redress/testing';
import {
  ClusterDeployment,
  EARBUDS,
  KETTLE,
  Shop,
  Staff,
  approvesTerms,
  delivered,
  expectProblem,
  ok,
  sharedServers,
  shopAnswers,
} from '../driver';

const STOP_SWITCH = '/v1/rulebooks/current/stop-switch';
const ONE_PAIR = [{ sku: EARBUDS.sku, quantity: 1 }];
const shop = new Shop<ClusterDeployment>();

const stop = (replicas) => Promise.all(replicas.map((replica) => replica.kill('SIGTERM')));

beforeAll(() => shop.open((env) => new ClusterDeployment(env, sharedServers(), 1), {}));

// A restore loses decisions, which the audit rightly finds, so the shop is not closed with one.
afterAll(async () => {
  await shop.deployment.destroy();
  await Promise.all([shop.stripe.close(), shop.model.close()]);
});

async function madeGoodAfterBackup(makeGood) {
  const { namespace, folder } = shop.deployment;
  const [{ databaseUrl }, file] = [sharedServers(), join(folder, 'backup.dump')];
  const customer = await shop.newCustomer();
  const order = await customer.buys(delivered([{ ...EARBUDS, quantity: 3 }]));
  await dumpSchemas(databaseUrl, `${namespace}_*`, file);
  await makeGood(customer, order);
  const restore = (services) =>
    restoreSchemas(
      databaseUrl,
      services.map((service) => `${namespace}_${service}`),
      file,
    );
  return { customer, order, restore };
}

/** One of three pairs is refunded after the backup, so the gateway would pay a second time if it were asked. */
const refundedAfterBackup = () =>
  madeGoodAfterBackup(async (customer, order) => {
    await (await customer.reportsDefect(order, ONE_PAIR)).approve();
    await order.becomes('PARTIALLY_REFUNDED');
  });

async function expectNoSecondRefund({ customer, order }) {
  const manager = await Staff.signIn(shop, 'manager');
  await until(
    'payments to stop',
    async () => (await ok(manager.api.get('/v1/rulebooks/current'))).rulebook.paymentsStopped,
  );
  const kettle = await customer.buys(delivered([KETTLE]));
  const held = await customer.reportsDefect(kettle);
  await held.approve();
  await held.becomes('awaiting_staff');
  expect(kettle.charge.createCalls).toBe(0);

  expectProblem(await manager.api.put(STOP_SWITCH, { stopped: false, note: 'Carry on.' }), 409);
  await ok(manager.api.put(STOP_SWITCH, { stopped: false, note: 'All read.', reviewed: true }));
  await kettle.becomes('REFUNDED');

  const again = await customer.reportsDefect(order, ONE_PAIR);
  expect((await manager.exceptionOf(again)).quote.exceptionFor).toContain('refunded_outside');
  expect(order.charge).toMatchObject({ createCalls: 1, amountRefunded: 7900 });
}

it('pays nothing twice after all five databases are restored with `redress restore`', async () => {
  const story = await refundedAfterBackup();
  // The messages are older than this time, as they are for a service that lagged at the backup.
  const since = new Date().toISOString();
  const restoreCommand = () => shop.deployment.redress('restore', '--since', since);
  await expect(restoreCommand()).rejects.toThrow('Stop every service first');

  await stop(shop.deployment.replicas);
  await story.restore(SERVICES);
  await until('Kafka to miss the services', () => restoreCommand().catch(() => undefined), 60_000);
  await shop.deployment.start();
  // Only the messages that are read again can tell Payments of it.
  await story.order.ledgerWith('succeeded');
  await expectNoSecondRefund(story);
  expect((await shop.deployment.audit()).findings.map(({ code }) => code)).toContain('no_authorization');
});

it('remembers from Kafka alone the store credit that every database has lost', async () => {
  const { customer, order, restore } = await madeGoodAfterBackup(async (customer, order) => {
    const complaint = { reason: 'DEFECTIVE', orderId: order.id, items: ONE_PAIR, wants: 'store_credit' };
    const conversation = await customer.complains(complaint);
    await approvesTerms(conversation);
    await shopAnswers(shop, conversation);
    await conversation.becomes('resolved');
  });
  await stop(shop.deployment.replicas);
  await restore(SERVICES);
  await shop.deployment.start();
  const again = await customer.reportsDefect(order, ONE_PAIR);
  const manager = await Staff.signIn(shop, 'manager');
  expect((await manager.exceptionOf(again)).quote.exceptionFor).toEqual(['unknown_remedy']);
  await ok(manager.api.put(STOP_SWITCH, { stopped: false, note: 'All read.', reviewed: true }));
});

it("notices by itself that Policy's database alone was restored", async () => {
  const story = await refundedAfterBackup();
  await stop(shop.deployment.replicasOf('policy'));
  await story.restore(['policy']);
  await shop.deployment.start();
  await expectNoSecondRefund(story);
});
