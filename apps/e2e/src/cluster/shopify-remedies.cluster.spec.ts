import { shopifySchema } from '@redress/local-cluster';
import { customerIdOf } from '@redress/shop-records';
import { API_VERSION } from '@redress/shopify';
import { ShopifyStandIn, shopifyTime, until } from '@redress/testing';
import {
  ADDRESS,
  Staff,
  approvesTerms,
  ok,
  path,
  pendingActionOf,
  returnRegistered,
  shopAnswers,
} from '../driver';
import { Customer } from '../driver/customer';
import { EmbeddedDeployment } from '../driver/embedded-deployment';
import { Shop } from '../driver/shop';

const REMEDIES = Number(process.env.TEST_SHOPIFY_REMEDIES ?? 24);
const WITHIN_MS = 90_000;
const shop = new Shop<EmbeddedDeployment>();
let shopify;

const one = (sku) => [{ sku, quantity: 1 }];
const sell = (options?) =>
  shopify.sell({ lines: [{ sku: 'H-M', price: 2500, quantity: 2, percentOff: 20 }], ...options });
const orderAt = async ({ name }) => (await shop.auditor.get(path`/v1/orders/${name}`)).body;
const paymentsOf = async ({ name }) =>
  (await shop.service.call('GET /v1/payments', { query: { orderId: name } })).items;
const synced = (order) =>
  until(`${order.name} to be loaded`, async () => (await paymentsOf(order)).length, WITHIN_MS);

async function offered(order, complaint) {
  await synced(order);
  const id = customerIdOf(order.email);
  return new Customer(shop, id, await shop.as('customer', id)).complains({
    orderId: order.name,
    ...complaint,
  });
}

async function approve(order, conversation) {
  if (!(await approvesTerms(conversation)).returnRequired) return;
  await returnRegistered(conversation);
  await ok(shop.service.post(path`/v1/orders/${order.name}/return-receipts`, {}));
}

async function leftToStaff(conversation) {
  const { id } = await pendingActionOf(shop, conversation);
  const { note } = await until('the connector to give up', async () =>
    (await shop.service.call('GET /v1/shopify/sync', {})).writeBacks.find(
      (each) => each.actionId === id && each.isLeftToStaff,
    ),
  );
  return note;
}

const CANCEL = { reason: 'CANCEL' };
const defect = (wants?) => ({ reason: 'DEFECTIVE', items: one('H-M'), wants });
const swap = (sku) => ({ reason: 'CHANGE_ORDER', items: one('H-M'), exchangeFor: one(sku) });
const exchange = (sku) => ({
  reason: 'CHANGED_MIND',
  items: one('H-M'),
  wants: 'exchange',
  exchangeFor: one(sku),
});
const MOVED = expect.objectContaining({
  firstName: 'Ines',
  address1: ADDRESS.line1,
  zip: ADDRESS.postalCode,
});
const EXCHANGED = ['return opened', 'exchanged'];

/** Each is a complaint about one of two hoodies at 20.00, and how the stand-in's books then differ from an untouched order's. */
const STORIES = [
  { isSent: true, complaint: defect(), paidBack: [2000] },
  { isSent: true, complaint: defect('store_credit'), credits: [2000] },
  { isSent: true, complaint: defect('reshipment'), changes: ['reshipped 1 H-M'] },
  {
    isSent: true,
    complaint: exchange('H-S'),
    changes: EXCHANGED,
    holding: { 'H-M': 1, 'H-S': 1 },
    paidBack: [400],
  },
  {
    isSent: true,
    complaint: exchange('H-XL'),
    changes: [...EXCHANGED, 'released'],
    holding: { 'H-M': 1, 'H-XL': 1 },
  },
  { complaint: CANCEL, changes: ['cancelled'], paidBack: [4000] },
  {
    complaint: { reason: 'CHANGE_ORDER', items: one('H-M') },
    changes: ['edited'],
    holding: { 'H-M': 1 },
    paidBack: [2000],
  },
  { complaint: swap('H-L'), changes: ['edited'], holding: { 'H-M': 1, 'H-L': 1 } },
  { complaint: swap('H-XL'), changes: ['edited', 'released'], holding: { 'H-M': 1, 'H-XL': 1 } },
  { complaint: { reason: 'CHANGE_ADDRESS', address: ADDRESS }, shippingAddress: MOVED },
  {
    complaint: { reason: 'CHANGE_ADDRESS', orderId: undefined, address: ADDRESS },
    changes: ['address saved'],
    customer: { defaultAddress: MOVED },
  },
  { isSent: true, complaint: { reason: 'DEFECTIVE' }, paidBack: [4000] },
];

beforeAll(async () => {
  shopify = await ShopifyStandIn.start(await shopifySchema(API_VERSION));
  Object.assign(shopify, { currency: 'USD', throttlesEvery: 23 });
  const sizes = { 'H-S': 'S', 'H-M': 'M', 'H-L': 'L', 'H-XL': 'XL' };
  const { id } = shopify.stock('Hoodie', sizes, { 'H-S': '20.00', 'H-XL': '30.00' });
  await shop.open((settings) => new EmbeddedDeployment(settings), {
    env: { ...shopify.env, SHOPIFY_POLL_SECONDS: '1' },
  });
  await until(
    'the product',
    async () => (await shop.auditor.get(`/v1/products/shopify_${id.split('/').at(-1)}`)).body.variants,
  );
});
afterEach(() => expect(shopify.errors.splice(0)).toEqual([]));
afterAll(() => shop.close().finally(() => shopify.close()));

it('refunds no cancellation of an order that left after it was last read', async () => {
  // Polling does not go back this far, so the order is read once, on the webhook.
  const updatedAt = shopifyTime(Date.now() - 3_600_000);
  const order = sell({ updatedAt });
  await fetch(
    `${shop.deployment.url}/v1/shopify/webhooks`,
    shopify.webhook('orders/create', { id: order.number }),
  );
  const conversation = await offered(order, CANCEL);
  // Shopify's search has not seen it yet.
  order.holds.push({ id: 'gid://shopify/FulfillmentHold/1', reason: 'OTHER' });
  order.deliver().updatedAt = updatedAt;
  await conversation.approve();
  await (await Staff.signIn(shop, 'operator')).ticketOf(conversation);
  expect((await conversation.read()).messages.at(-1).text).toContain(
    `the cancellation of order ${order.name} could not be carried out`,
  );
  expect([order.changes, order.paidBack]).toEqual([[], []]);
});

it("leaves Shopify's refusal to staff, and refunds the cancellation only once they confirm it", async () => {
  const order = Object.assign(sell(), { firstCallsMeet: 'refuse' });
  const conversation = await offered(order, CANCEL);
  await conversation.approve();
  expect(await leftToStaff(conversation)).toContain('That is not allowed');
  await conversation.becomes('awaiting_staff');
  expect([order.changes, order.paidBack, (await orderAt(order)).status]).toEqual([[], [], 'PENDING']);
  await shopAnswers(shop, conversation);
  await until('the refund', () => order.paidBack.length);
  expect([order.changes, order.paidBack]).toEqual([[], [4000]]);
});

it.each([
  ['an edit', () => sell(), swap('H-L')],
  ['an exchange', () => sell().deliver(), exchange('H-L')],
])("changes nothing where Shopify's price for %s is below the agreed one", async (_, sold, complaint) => {
  const [order, large] = [sold(), shopify.variants.find(({ sku }) => sku === 'H-L')];
  const conversation = await offered(order, complaint);
  // The shop reads the variant, and the sync its product's copy.
  shopify.variants.unshift({ ...large, price: '19.00' });
  shopify.variants.splice(shopify.variants.indexOf(large), 1);
  await approve(order, conversation);
  expect(await leftToStaff(conversation)).toContain('by -1.00 USD, and the customer agreed to 0.00 USD');
  shopify.variants[0] = large;
  expect(order.changes).toEqual([]);
});

it('holds a dearer edit, and confirms it only once its invoice is paid', async () => {
  const order = sell();
  const conversation = await offered(order, swap('H-XL'));
  await approve(order, conversation);
  await until('the invoice', () => shopify.invoiced.has(order));
  await synced(sell());
  expect(await pendingActionOf(shop, conversation)).toMatchObject({ balanceDue: 500 });
  expect([order.changes, order.displayFulfillmentStatus()]).toEqual([['edited'], 'ON_HOLD']);
  order.payInvoice();
  await conversation.becomes('resolved');
  expect([order.changes, order.displayFulfillmentStatus()]).toEqual([['edited', 'released'], 'UNFULFILLED']);
});

it('leaves to staff a cancellation whose job fails', async () => {
  const order = Object.assign(sell(), { cannotBeCancelled: true });
  const conversation = await offered(order, CANCEL);
  await conversation.approve();
  expect(await leftToStaff(conversation)).toBe('Shopify did not cancel the order.');
  expect((await offered(order, CANCEL)).seen).toMatchObject({ status: 'handed_off', offers: [] });
});

it('releases a held order whose invoice is paid after staff have refused the action', async () => {
  const order = sell();
  const conversation = await offered(order, swap('H-XL'));
  await approve(order, conversation);
  await until('the invoice', () => shopify.invoiced.has(order));
  await shopAnswers(shop, conversation, 'refused');
  await synced(sell());
  expect(order.changes).toEqual(['edited']);
  order.payInvoice();
  await until('the release', () => order.holds.length === 0);
});

it.each(['store_credit', 'reshipment'])(
  'gives no %s after a refund that the sync has not seen',
  async (wants) => {
    const order = sell().deliver();
    const conversation = await offered(order, defect(wants));
    const manager = await shop.as('manager');
    const flip = (stopped) =>
      ok(manager.put('/v1/rulebooks/current/stop-switch', { stopped, note: 'Month end' }));
    const writeBack = async ({ id }) =>
      (await shop.service.call('GET /v1/shopify/sync', {})).writeBacks.find(
        ({ actionId }) => actionId === id,
      );
    shopify.isDown = true;
    await approve(order, conversation);
    const action = await pendingActionOf(shop, conversation);
    await flip(true);
    await until('the stop', async () => (await writeBack(action))?.note.includes('payments are stopped'));
    order.refund(2000);
    shopify.isDown = false;
    await flip(false);
    expect(await leftToStaff(conversation)).toContain('a refund in Shopify that the offer did not allow for');
    expect([order.changes, order.credits]).toEqual([[], []]);
  },
);

it('reports a credit of its own that it has no record of', async () => {
  const order = sell().deliver();
  order.credit(2000, 'Redress credit act_lost');
  await synced(order);
  const { notices } = await shop.service.call('GET /v1/shopify/sync', {});
  expect(notices).toMatchObject([{ kind: 'unknown_credit', text: expect.stringContaining(order.name) }]);
  await (await shop.as('manager')).call('DELETE /v1/shopify/notices/{id}', { path: { id: notices[0].id } });
  shopify.orders.splice(shopify.orders.indexOf(order), 1);
});

it('takes neither its own credit for a refund, nor what it sent for a purchase', async () => {
  const orders = [sell().deliver(), sell().deliver(), sell().deliver()];
  const complaints = [defect('store_credit'), defect('reshipment'), exchange('H-L')];
  await Promise.all(
    orders.map(async (order, i) => {
      const conversation = await offered(order, complaints[i]);
      await approve(order, conversation);
      await conversation.becomes('resolved');
    }),
  );
  orders[2].deliver().touch();
  await synced(sell());
  expect(await orderAt(shopify.orders.find(({ tags }) => tags.length > 0))).toMatchObject({ status: 404 });
  expect((await shop.service.call('GET /v1/shopify/sync', {})).notices).toEqual([]);
  for (const order of orders) {
    expect(await orderAt(order)).toMatchObject({ total: 4000, items: [{ sku: 'H-M', quantity: 2 }] });
    expect(await paymentsOf(order)).toMatchObject([{ refunded: 0 }]);
    const { quote } = await (await Staff.signIn(shop, 'manager')).exceptionOf(await offered(order, defect()));
    expect(quote).toMatchObject({ amount: 2000, exceptionFor: ['repeat_refund'] });
  }
});

it(`carries out each of ${REMEDIES} mixed remedies once, through kills, throttling, lost replies and expired tokens`, async () => {
  const faults = ['reset_after_commit', 'error_before_commit', undefined, 'throttle', 'reset_after_commit'];
  const told = [];
  for (let round = 0; told.length < REMEDIES; round += 1) {
    const batch = await Promise.all(
      STORIES.map(async ({ isSent, complaint, ...books }) => {
        const order = isSent ? sell().deliver() : sell();
        order.firstCallsMeet = faults[round % faults.length];
        if (order.firstCallsMeet) order.faults.push(order.firstCallsMeet);
        return { order, books, conversation: await offered(order, complaint) };
      }),
    );
    await Promise.all(batch.map(({ order, conversation }) => approve(order, conversation)));
    told.push(...batch);
    shopify.expireTokens();
    // The kill comes at another point in each round.
    const changes = () => batch.flatMap(({ order }) => order.changes).length;
    await until('some of the changes', () => changes() > round % 8, WITHIN_MS);
    await shop.deployment.kill();
    await shop.deployment.start();
  }
  for (const { order, conversation } of told)
    await conversation.until(
      'its end',
      ({ status }) => {
        if (shopify.invoiced.has(order) && order.outstanding > 0) order.payInvoice();
        return status === 'resolved';
      },
      WITHIN_MS,
    );

  for (const { order, books } of told) {
    const { changes, holding, paidBack, credits, holds, shippingAddress, customer } = order;
    const untouched = { changes: [], holding: { 'H-M': 2 }, paidBack: [], credits: [], holds: [] };
    expect({ changes, holding, paidBack, credits, holds, shippingAddress, customer }).toMatchObject({
      ...untouched,
      ...books,
    });
  }
  const period = { from: shopifyTime(Date.now() - 3_600_000), to: shopifyTime(Date.now() + 60_000) };
  const { compared, differences } = await shop.auditor.call('GET /v1/reconciliations', { query: period });
  expect(
    differences.filter(({ paymentId }) => told.some(({ order }) => order.paymentId === paymentId)),
  ).toEqual([]);
  expect(compared).toBeGreaterThanOrEqual(told.filter(({ books }) => books.paidBack).length);
}, 1_800_000);
