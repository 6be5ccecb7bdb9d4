// stripe-mock refuses a request that Stripe's OpenAPI document does not allow. Its answers are canned.
import { startStripeMock, type StripeMock } from '@redress/local-cluster';
import { pino } from 'pino';
import Stripe from 'stripe';
import { StripeGateway } from './stripe.gateway';

const apiKey = 'sk_test_123';
const FIRST_BUILD_WITHIN_MS = 600_000;
let mock: StripeMock;
let gateway: StripeGateway;

beforeAll(async () => {
  mock = await startStripeMock();
  const config = { apiKey, origin: new URL(mock.url), settlementTime: '5 days' };
  gateway = new StripeGateway(config, pino({ level: 'silent' }));
}, FIRST_BUILD_WITHIN_MS);

afterAll(() => mock?.stop());

describe.each(['ch_1', 'py_1', 'pi_1'])('payment %s', (paymentId) => {
  it('is read', async () =>
    expect(await gateway.read(paymentId)).toMatchObject({
      refunds: [{ id: expect.stringMatching(/^re_/), amount: 100, currency: 'USD', status: 'succeeded' }],
      disputed: false,
    }));

  it('is refunded with our amount', async () =>
    expect(
      await gateway.refund({ id: 'r1', paymentId, amount: 8640, currency: 'USD', status: 'requested' }),
    ).toMatchObject({ kind: 'answered', refund: { amount: 8640 } }));
});

it("lists a period's refunds", async () => {
  const refunds = gateway.refundsIn({ from: '2000-01-01T00:00:00Z', to: '2100-01-01T00:00:00Z' });
  expect((await refunds[Symbol.asyncIterator]().next()).value).toMatchObject({ currency: 'USD' });
});

it('would refuse a request of the wrong shape', async () => {
  const { hostname: host, port } = new URL(mock.url);
  const stripe = new Stripe(apiKey, { host, port, protocol: 'http', telemetry: false });
  await expect(stripe.refunds.create({ charge: 'ch_1', amuont: 1 })).rejects.toMatchObject({
    statusCode: 400,
  });
});
