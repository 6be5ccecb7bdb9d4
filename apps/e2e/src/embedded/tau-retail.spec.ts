import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '@redress/testing';
import { Api, Customer, EmbeddedDeployment, daysAgo, ok, path } from '../driver';

const data = process.env.REDRESS_TEST_DATA;
const fileNamed = (name) => join(data, 'tau-retail', name);
const read = (name) => JSON.parse(readFileSync(fileNamed(name), 'utf8'));

const CANCEL = 'cancel_pending_order';
const RETURN = 'return_delivered_order_items';
const cents = (dollars) => Math.round(dollars * 100);
const total = (amounts) => amounts.reduce((a, b) => a + b, 0);

/** What the data's own policy.md asks for, worked out from its records with none of the product's code. */
function expectedOf({ name, order, itemIds }) {
  if (order.status !== (name === CANCEL ? 'pending' : 'delivered')) return { refunded: [] };
  if (name === CANCEL) return { status: 'CANCELLED', refunded: [cents(order.payment_history[0].amount)] };
  return {
    status: itemIds.length === order.items.length ? 'REFUNDED' : 'PARTIALLY_REFUNDED',
    refunded: [total(itemIds.map((id) => cents(order.items.find(({ item_id }) => item_id === id).price)))],
  };
}

/** Each task assumes a fresh database. Tasks of different customers cannot affect each other, so they share one. */
function inRounds(tasks) {
  const rounds = [];
  for (const task of tasks) {
    const isFree = (round) =>
      !round.some(({ order }) => task.some((action) => action.order.user_id === order.user_id));
    const round = rounds.find(isFree);
    if (round) round.push(...task);
    else rounds.push([...task]);
  }
  return rounds;
}

async function outcomeOf(deployment, { name, order: { order_id: orderId, user_id: customerId }, itemIds }) {
  const as = async (role, sub) => new Api(deployment.url, await deployment.tokenFor(role, sub));
  const [api, operator] = [await as('customer', customerId), await as('operator', 'warehouse')];
  const route = path`/v1/orders/${orderId}`;
  const statusOf = async () => (await ok(api.get(route))).status;
  const ledger = async () => (await ok(operator.get(path`/v1/refunds?orderId=${orderId}`))).items;
  const before = await statusOf();

  const conversation = await new Customer(undefined, customerId, api).complains({
    reason: name === CANCEL ? 'CANCEL' : 'CHANGED_MIND',
    orderId,
    items: itemIds?.map((sku) => ({ sku, quantity: 1 })),
  });
  if (!conversation.seen.offer) {
    expect(await statusOf()).toBe(before);
    return { refunded: conversation.seen.refunds };
  }
  await conversation.approve();
  if (name === RETURN) {
    await until('the return to be requested', async () => (await statusOf()) === 'RETURN_REQUESTED');
    expect(await ledger()).toEqual([]);
    await ok(operator.post(`${route}/return-receipts`, {}));
  }
  await conversation.becomes('resolved');
  await until('the order to change', async () => ![before, 'RETURN_REQUESTED'].includes(await statusOf()));
  await until('the ledger', async () => (await ledger()).some(({ status }) => status === 'succeeded'));
  return { status: await statusOf(), refunded: (await ledger()).map(({ amount }) => amount) };
}

(data ? describe : describe.skip)('the tasks of tau retail (needs REDRESS_TEST_DATA)', () => {
  const deployments = [];
  let imported, orders, tasks;

  function deploy() {
    deployments.push(new EmbeddedDeployment({}));
    return deployments.at(-1);
  }

  async function expectAllRight(actions) {
    const deployment = deploy();
    cpSync(imported.folder, deployment.folder, { recursive: true });
    await deployment.start();
    const outcomes = await Promise.all(actions.map((action) => outcomeOf(deployment, action)));
    const labelled = (results) => results.map((result, i) => ({ action: actions[i].id, ...result }));
    expect(labelled(outcomes)).toEqual(labelled(actions.map(expectedOf)));
    expect((await deployment.audit()).findings).toEqual([]);
    await deployment.destroy();
  }

  beforeAll(async () => {
    orders = read('db.json').orders;
    tasks = read('tasks-train.json').map(({ evaluation_criteria: { actions } }) =>
      actions
        .filter(({ name }) => name === CANCEL || name === RETURN)
        .map(({ action_id: id, name, arguments: given }) => ({
          id,
          name,
          order: orders[given.order_id],
          itemIds: given.item_ids,
        })),
    );
    imported = deploy();
    const command = imported.run([
      'import',
      fileNamed('db.json'),
      '--data',
      imported.folder,
      '--assume-delivered',
      daysAgo(1),
    ]);
    expect(await command.exitCode).toBe(0);
  });
  afterAll(() => Promise.all(deployments.map((deployment) => deployment.destroy())));

  it('end every cancellation and return in the right status and amount', async () => {
    expect(tasks.flat()).toHaveLength(50);
    for (const round of inRounds(tasks)) await expectAllRight(round);
  }, 300_000);

  it('are refused on orders whose status its policy rules out', async () => {
    const ruledOut = {
      [CANCEL]: ['processed', 'delivered', 'cancelled'],
      [RETURN]: ['pending', 'processed', 'cancelled'],
    };
    const actions = Object.entries(ruledOut).flatMap(([name, statuses]) =>
      statuses.flatMap((status) =>
        Object.values(orders)
          .filter((order) => order.status === status)
          .slice(0, 5)
          .map((order) => ({ id: `${name} ${order.order_id}`, name, order })),
      ),
    );
    expect(actions).toHaveLength(30);
    await expectAllRight(actions);
  });
});
