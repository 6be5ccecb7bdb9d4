import { aRestOrder, aStripeCharge, anOrderRow, csvOf } from '@redress/testing';
import { read } from './exports.suite';
import { withShop } from './shop.suite';

const sale = (change) => ({ id: 1, kind: 'sale', status: 'success', amount: '25.00', ...change });
const paymentsIn = async (contents) =>
  (await read(contents))[0].payments.map(({ id, stated }) => [id, stated.gateway]);

it.each([
  [
    'PayPal',
    csvOf(anOrderRow({ 'Payment Method': 'PayPal Express Checkout' })),
    [['unnamed_#1', 'paypal_express_checkout']],
  ],
  [
    'two gateways',
    csvOf(anOrderRow({ 'Payment Method': 'Gift card + Shopify Payments' })),
    [['unnamed_#1', 'gift_card_and_shopify_payments']],
  ],
  [
    'Shopify Payments',
    aRestOrder({ transactions: [sale({ gateway: 'shopify_payments', authorization: 'ch_1' })] }),
    [['ch_1', 'shopify_payments']],
  ],
  [
    'Stripe',
    aRestOrder({ transactions: [sale({ gateway: 'stripe', authorization: 'ch_1' })] }),
    [['ch_1', undefined]],
  ],
  ['another currency', aRestOrder({ transactions: [sale({ gateway: 'paypal', currency: 'GBP' })] }), []],
  ['a status that Shopify does not know', aRestOrder({ transactions: [sale({ status: 'unknown' })] }), []],
])('records the gateway of an order paid with %s', async (_, contents, payments) =>
  expect(await paymentsIn(contents)).toEqual(payments),
);

it('names the gateway of a payment that an earlier import left without one', () =>
  withShop(async ({ load, payments }) => {
    const row = { 'Financial Status': 'partially_refunded', 'Refunded Amount': '5.00' };
    await load(csvOf(anOrderRow(row)));
    const { summary } = await load(csvOf(anOrderRow({ ...row, 'Payment Method': 'PayPal' })));
    expect(summary).toContain('Staff pay the refunds of 1 order by hand');
    expect(await payments()).toMatchObject([{ gateway: 'paypal', refunded: 500 }]);
  }));

it.each([
  [{ metadata: { order_id: '88231', anything: 'gid://shopify/PaymentSession/rQ7xK2mPz' } }],
  [{ description: 'Payment rQ7xK2mPz.' }],
])("ties a Stripe charge to its order by Shopify's Payment ID in %j", (change) =>
  withShop(async ({ load, payments }) => {
    const order = csvOf(anOrderRow({ 'Payment Method': 'Stripe Card Payments', 'Payment ID': 'rQ7xK2mPz' }));
    const charge = aStripeCharge({ description: '', ...change });
    await load(order);
    await load(charge);
    expect(await payments()).toMatchObject([{ id: 'ch_1', amount: 2500 }]);
    for (const file of [order, charge]) expect((await load(file)).effects).toEqual(['unchanged']);
  }),
);

describe('a partial capture', () => {
  const partial = (refund, change?) =>
    aStripeCharge({
      amount: 10_000,
      amount_refunded: 7500,
      refunds: refund && { data: [{ id: 're_1', amount: 7500, ...refund }] },
      ...change,
    });

  it('has no refund for the rest of its authorization', async () =>
    expect((await read(partial({})))[0].stated).toMatchObject({
      amount: 2500,
      refunded: 0,
      refunds: [],
      releaseId: 're_1',
    }));

  it.each([
    [{ reason: 'requested_by_customer' }, {}],
    [{ destination_details: { card: { type: 'refund' } } }, {}],
    [{}, { refunded: true }],
  ])('keeps a refund of the same amount that was asked for: %j %j', async (refund, change) => {
    const charge = partial({ amount: 2500, ...refund }, { amount: 5000, amount_refunded: 2500, ...change });
    expect((await read(charge))[0].stated).toMatchObject({ refunded: 2500, releaseId: undefined });
  });

  it('needs its refunds listed', async () =>
    expect((await read(partial(undefined)))[0].cause).toContain('expand[]=data.refunds'));

  it('takes back a release that was booked as a refund', () =>
    withShop(async ({ load, payments }) => {
      const listed = { amount_refunded: 500, refunds: { data: [{ id: 're_1', amount: 500 }] } };
      await load(aStripeCharge(listed));
      await load(aStripeCharge({ ...listed, amount: 3000 }));
      expect(await payments()).toMatchObject([{ refunded: 0 }]);
    }));
});
