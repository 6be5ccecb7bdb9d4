import { shopifySchema } from '@redress/local-cluster';
import { customerIdOf } from '@redress/shop-records';
import { API_VERSION } from '@redress/shopify';
import { ShopifyStandIn, shopifyTime, until } from '@redress/testing';
import { ok } from '../driver';
import { Customer } from '../driver/customer';
import { EmbeddedDeployment } from '../driver/embedded-deployment';
import { Shop } from '../driver/shop';

const shop = new Shop<EmbeddedDeployment>();
let shopify, manager, hoodie, earlier;

const orderAt = async ({ name }) => (await shop.auditor.get(`/v1/orders/${encodeURIComponent(name)}`)).body;
const paymentsOf = async ({ name }) =>
  (await shop.service.call('GET /v1/payments', { query: { orderId: name } })).items.filter(
    ({ amount }) => amount > 0,
  );
const synced = (order) =>
  until(
    `${order.name} to be loaded`,
    async () => (await paymentsOf(order)).some(({ id }) => id === order.paymentId),
    60_000,
  );
const sync = () => manager.call('GET /v1/shopify/sync', {});
const send = async (...webhook) =>
  (await fetch(`${shop.deployment.url}/v1/shopify/webhooks`, shopify.webhook(...webhook))).status;

async function complains(order) {
  const id = customerIdOf(order.email);
  return new Customer(shop, id, await shop.as('customer', id)).complains({
    reason: 'DEFECTIVE',
    orderId: order.name,
  });
}

async function restart() {
  await shop.deployment.kill();
  await shop.deployment.start();
}

const sellLamp = (options?) =>
  shopify.sell({ lines: [{ sku: 'LAMP', price: 3000, quantity: 1 }], ...options });

beforeAll(async () => {
  shopify = await ShopifyStandIn.start(await shopifySchema(API_VERSION));
  shopify.throttlesEvery = 11;
  // More than a page of them changed in one second, as after a bulk edit.
  const updatedAt = shopifyTime(Date.now() - 3_600_000);
  earlier = Array.from({ length: 60 }, () => sellLamp({ updatedAt }).deliver());
  hoodie = shopify.stock('Hoodie', { 'H-M': 'M', 'H-L': 'L' });
  const env = { ...shopify.env, SHOPIFY_POLL_SECONDS: '1', REDRESS_PUBLIC_URL: 'https://help.acme.example' };
  await shop.open((settings) => new EmbeddedDeployment(settings), { env });
  manager = await shop.as('manager');
});
afterEach(() => expect(shopify.errors).toEqual([]));
afterAll(() => shop.close().finally(() => shopify.close()));

it('names a missing scope, and then loads the shop, though the server is killed meanwhile', async () => {
  const { url, folder } = shop.deployment;
  const connect = () => shop.deployment.run(['connect', 'shopify', '--url', url, '--data', folder]).ended;
  await restart();
  const { scopes } = shopify;
  shopify.scopes = ['read_orders', 'read_products'];
  expect(await connect()).toMatchObject({ code: 1, stderr: expect.stringContaining('lacks write_orders') });
  shopify.scopes = scopes;
  expect(await connect()).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`Read ${earlier.length} orders.`),
  });
  expect(shopify.subscriptions).toContainEqual(
    expect.objectContaining({
      topic: 'ORDERS_UPDATED',
      uri: 'https://help.acme.example/v1/shopify/webhooks',
    }),
  );
  for (const order of earlier) await synced(order);
  expect(await orderAt(earlier[0])).toMatchObject({
    status: 'DELIVERED',
    currency: 'USD',
    total: 3000,
    shipments: [{ trackingNumber: 'JD0142', events: [{ status: 'delivered', at: expect.any(String) }] }],
  });
  const product = `/v1/products/shopify_${hoodie.id.split('/').at(-1)}`;
  const variants = await until('the product', async () => (await shop.auditor.get(product)).body.variants);
  expect(variants).toMatchObject([{ sku: 'H-M', options: { Size: 'M' }, price: 2500 }, { sku: 'H-L' }]);
});

it('reads every line of a long order, and reports one that it cannot take without holding up the next', async () => {
  const linesOf = (length) => Array.from({ length }, (_, i) => ({ sku: `S${i}`, price: 100, quantity: 1 }));
  const [tooLong, long] = [shopify.sell({ lines: linesOf(201) }), shopify.sell({ lines: linesOf(60) })];
  await synced(long);
  expect((await orderAt(long)).items).toHaveLength(60);
  await until('a notice', async () =>
    (await sync()).notices.some(({ text }) => text.includes(tooLong.name) && text.includes('200')),
  );
  tooLong.lines.splice(1);
  tooLong.touch();
  await until('the notice to go', async () => (await sync()).notices.length === 0);
});

it('says so while the shop cannot be read', async () => {
  shopify.isDown = true;
  await until('the failure', async () => (await sync()).orders.failure?.includes('HTTP 503'));
  shopify.isDown = false;
  await until('the recovery', async () => !(await sync()).orders.failure);
});

it('takes a webhook as a hint, whatever it says and however late or often it comes', async () => {
  // Polling does not go back this far.
  const order = sellLamp({ updatedAt: shopifyTime(Date.now() - 3_600_000) }).deliver();
  const stale = { id: order.number, fulfillment_status: null, total_price: '1.00' };
  expect(await send('orders/updated', stale, 'another secret')).toBe(401);
  for (const topic of ['orders/updated', 'orders/updated', 'orders/create'])
    expect(await send(topic, stale)).toBe(200);
  await synced(order);
  expect(await orderAt(order)).toMatchObject({ status: 'DELIVERED', total: 3000 });
});

it('puts a privacy request before a manager, and never brings an erased customer back', async () => {
  const order = sellLamp();
  const customerId = customerIdOf(order.email);
  await synced(order);
  await send('customers/redact', { customer: { email: order.email } });
  const { notices } = await sync();
  expect(notices).toMatchObject([{ kind: 'erase_customer', customerId }]);
  await ok(manager.post('/v1/erasures', { customerId }));
  await until(
    'the erasure',
    async () => (await shop.service.call('GET /v1/customers/erasures', { query: {} })).items.length,
  );
  expect(
    (await manager.call('DELETE /v1/shopify/notices/{id}', { path: { id: notices[0].id } })).notices,
  ).toEqual([]);
  order.deliver().touch();
  await until('the delivery', async () => (await orderAt(order)).status === 'DELIVERED');
  await synced(sellLamp());
  expect(
    JSON.stringify([await orderAt(order), (await shop.service.get(`/v1/customers/${customerId}`)).body]),
  ).not.toMatch(/High St|Okafor/);
});

it.each([
  ['unnamed_', 'paypal', false],
  ['ch_', undefined, true],
])("counts a refund once that a file's %s payment shows too", async (prefix, gateway, staysInUse) => {
  const [name, email] = [`#${prefix}`, `${prefix}@example.com`];
  const id = prefix + (gateway ? name : '1');
  const facts = {
    customerId: customerIdOf(email),
    orderId: name,
    amount: 3000,
    currency: 'USD',
    description: 'Order',
    capturedAt: shopifyTime(),
  };
  await shop.service.call('PUT /v1/payments/{id}', {
    path: { id },
    body: { ...facts, gateway, refunded: 500 },
  });
  await until('the payment', async () => (await paymentsOf({ name })).length);
  const order = sellLamp({ name, email });
  order.refund(500);
  order.refund(200);
  await until('the sum', async () => {
    const payments = await paymentsOf(order);
    return payments.length === 1 && payments[0].refunded === 700;
  });
  expect(await paymentsOf(order)).toMatchObject([{ id: staysInUse ? id : order.paymentId }]);
});

it("keeps a file's payment that has a refund which Shopify lacks", async () => {
  const [name, email] = ['#paypal', 'paypal@example.com'];
  const facts = {
    customerId: customerIdOf(email),
    orderId: name,
    amount: 3000,
    currency: 'USD',
    description: 'Order',
    capturedAt: shopifyTime(),
  };
  await shop.service.call('PUT /v1/payments/{id}', {
    path: { id: 'PAY-1' },
    body: { ...facts, gateway: 'paypal', refunded: 500 },
  });
  await until('the payment', async () => (await paymentsOf({ name })).length);
  const order = sellLamp({ name, email });
  await until('the order', async () => (await orderAt(order)).total);
  await synced(sellLamp());
  expect(await paymentsOf(order)).toMatchObject([{ id: 'PAY-1', refunded: 500 }]);
});

it('follows an order whose email address is corrected, and an outside refund that may yet fail', async () => {
  const order = sellLamp();
  await synced(order);
  const customerId = customerIdOf(order.email);
  Object.assign(order, { email: 'corrected@example.com', newRefundsAre: 'PENDING' }).deliver().refund(3000);
  await until('the delivery', async () => (await orderAt(order)).fulfilment === 'DELIVERED');
  expect(await paymentsOf(order)).toMatchObject([{ customerId, refunded: 3000 }]);
  const isFollowed = async () =>
    (await shop.auditor.call('GET /v1/refunds', { query: { orderId: order.name } })).items[0]?.status ===
    'pending';
  await until('Payments to read the refund for itself', isFollowed);
});

it('leaves to staff a payment that Shopify only records', async () => {
  const order = sellLamp({ gateway: 'bank_deposit' }).deliver();
  await synced(order);
  const conversation = await complains(order);
  await conversation.approve();
  await conversation.becomes('awaiting_staff');
  expect([conversation.lastReply, order.paidBack]).toEqual([
    expect.stringContaining('someone at the shop'),
    [],
  ]);
});
