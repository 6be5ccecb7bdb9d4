import { shopifySchema } from '@redress/local-cluster';
import { Settings } from '@redress/platform';
import { API_VERSION, shopifyConfigIn } from '@redress/shopify';
import { ShopifyStandIn } from '@redress/testing';
import { pino } from 'pino';
import { conforms } from '../conformance.suite';
import { ShopifyGateway } from './shopify.gateway';

let shopify, schema;
const gatewayWith = (env = {}) =>
  new ShopifyGateway(
    shopifyConfigIn(new Settings({ ...shopify.env, ...env })),
    '5 days',
    pino({ level: 'silent' }),
  );
const refund = ({ paymentId }, change?, gateway = gatewayWith()) =>
  gateway.refund({ id: `r_${paymentId}`, paymentId, amount: 1250, currency: 'USD', ...change });

beforeAll(async () => void (schema = await shopifySchema(API_VERSION)));
beforeEach(async () => void (shopify = await ShopifyStandIn.start(schema)));
afterEach(async () => {
  await shopify.close();
  expect(shopify.errors).toEqual([]);
});

conforms('shopify', () => {
  const [first, second] = [shopify.sell(), shopify.sell()];
  second.faults.push('reset_after_commit');
  return {
    gateway: gatewayWith(),
    payment: first.paymentId,
    losingReply: second.paymentId,
    close: jest.fn(),
  };
});

it('judges a refund by its transaction', async () => {
  const statuses = {
    PENDING: 'pending',
    AWAITING_RESPONSE: 'pending',
    UNKNOWN: 'pending',
    FAILURE: 'failed',
  };
  for (const [newRefundsAre, status] of Object.entries(statuses))
    expect(await refund(Object.assign(shopify.sell(), { newRefundsAre }))).toMatchObject({
      refund: { status },
    });
});

it('calls a refund unpaid only where Shopify has said so', async () => {
  const order = shopify.sell();
  order.faults.push('refuse', 'throttle', 'error_before_commit');
  for (const kind of ['rejected', 'deferred', 'unknown', 'answered'])
    expect(await refund(order)).toMatchObject({ kind });
  expect(await refund(order, { amount: 1 })).toEqual({ kind: 'unknown' });
  expect(order.paidBack).toEqual([1250]);
});

it("refunds in the customer's currency only, and nothing that Shopify merely records", async () => {
  const [inYen, byBank] = [shopify.sell({ currency: 'JPY' }), shopify.sell({ gateway: 'bank_deposit' })];
  expect(await refund(inYen)).toEqual({ kind: 'rejected', cause: 'currency_differs' });
  await refund(inYen, { currency: 'JPY' });
  await refund(byBank);
  expect([inYen.paidBack, byBank.paidBack]).toEqual([[1250], []]);
});

it('reads through throttling and an expired token, and names the settings when it is refused', async () => {
  const [order, gateway] = [shopify.sell(), gatewayWith()];
  await gateway.read(order.paymentId);
  shopify.expireTokens();
  shopify.throttlesEvery = 2;
  order.disputes.push({ id: 'gid://shopify/OrderDisputeSummary/1' });
  expect(await gateway.read(order.paymentId)).toEqual({ refunds: [], disputed: true });
  await expect(gatewayWith({ SHOPIFY_CLIENT_SECRET: 'wrong' }).read(order.paymentId)).rejects.toMatchObject({
    obstacle: 'key_refused',
    message: expect.stringContaining('SHOPIFY_CLIENT_SECRET'),
  });
});

it('gives no reading where Shopify may have cut the refunds short', async () => {
  const order = shopify.sell();
  for (let count = 0; count < 31; count += 1) order.refund(1);
  await expect(gatewayWith().read(order.paymentId)).rejects.toThrow('more transactions or refunds');
});
