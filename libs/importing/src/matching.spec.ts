import { Customers } from '@redress/customer';
import { customerEvents } from '@redress/customer/events';
import { Charges } from '@redress/payments';
import { paymentsEvents } from '@redress/payments/events';
import { idleRuntime } from '@redress/platform';
import { customerIdOf } from '@redress/shop-records';
import { aStripeCharge, anOrderRow, csvOf, NOW } from '@redress/testing';
import { importing, withShop } from './shop.suite';

const DRY_RUN = { dryRun: true };
const ANA = customerIdOf('ana@example.com');

const shopify = (reference, refunded = '5.00') =>
  csvOf(
    anOrderRow({
      'Financial Status': 'partially_refunded',
      'Refunded Amount': refunded,
      'Payment ID': reference,
    }),
  );
const stripe = aStripeCharge({ amount_refunded: 500, refunds: { data: [{ id: 're_1', amount: 500 }] } });

describe('one payment in several files', () => {
  it.each([
    ['a charge id', shopify('ch_1'), stripe, 'ch_1'],
    ['a payment intent', shopify('pi_1'), stripe, 'pi_1'],
    ['a payment intent, after Stripe', stripe, shopify('pi_1'), 'ch_1'],
    ['no id', shopify(''), stripe, 'ch_1'],
    ['no id, after Stripe', stripe, shopify(''), 'ch_1'],
    ['no id, then one', shopify(''), shopify('pi_1'), 'pi_1'],
  ])('is one payment with one refund, where Shopify gives %s', async (_, first, second, id) =>
    expect(await importing(first, second, first)).toEqual({ effects: ['unchanged'], payments: [[id, 500]] }),
  );

  it('takes a larger sum from a newer export, and keeps it against an older one', async () =>
    expect((await importing(shopify('ch_1'), shopify('ch_1', '8.00'), shopify('ch_1'))).payments).toEqual([
      ['ch_1', 800],
    ]));

  it('stays two when Stripe has two charges', async () =>
    expect(
      (await importing(shopify('ch_1'), aStripeCharge({ id: 'ch_2', payment_intent: 'pi_2' }))).payments,
    ).toHaveLength(2));
});

it("a charge with no address is its order's customer's, or else is reported", async () => {
  const anonymous = aStripeCharge({ receipt_email: null });
  expect((await importing(csvOf(anOrderRow()), anonymous)).payments).toEqual([['ch_1', 0]]);
  expect((await importing(anonymous)).effects).toEqual([expect.stringContaining('nothing says whose it is')]);
});

it('a dry run says what would change, and changes nothing', async () =>
  expect(await importing(shopify('ch_1'), [shopify('ch_1', '8.00'), DRY_RUN])).toEqual({
    effects: ['unchanged', 'updated'],
    payments: [['ch_1', 500]],
  }));

it('a customer whose orders spell the name differently is not changed by a second import', async () => {
  const file = csvOf(anOrderRow(), anOrderRow({ Name: '#2', 'Billing Name': 'A. Núñez' }));
  expect((await importing(file, file)).effects).toEqual(['unchanged']);
});

const charges = (...changes) => ({ object: 'list', data: changes.map((change) => aStripeCharge(change)) });
const second = { id: 'ch_2', payment_intent: 'pi_2' };

describe("a payment from Shopify's file", () => {
  it("has a description that no other has, until Stripe's replaces it", () =>
    withShop(async ({ load, payments }) => {
      await load(shopify('pi_1'));
      expect(await payments()).toMatchObject([{ description: 'Imported payment pi_1' }]);
      await load(stripe);
      await load(shopify('pi_1'));
      expect(await payments()).toMatchObject([{ description: 'Order #1' }]);
    }));

  it('is not joined by a charge that may be the same one', async () =>
    expect(await importing(shopify('pi_1'), aStripeCharge({ payment_intent: null }))).toEqual({
      effects: [expect.stringContaining('no payment_intent')],
      payments: [['pi_1', 500]],
    }));

  it.each(['ch_1', 'pi_1'])("leaves Stripe's money as it is, and is reported, as %s", (reference) =>
    withShop(async ({ load, payments }) => {
      await load(aStripeCharge({ amount_captured: 4000, currency: 'cad' }));
      const { effects, summary } = await load(shopify(reference));
      expect(effects).toEqual([expect.stringContaining('ch_1 is known as 40.00 CAD')]);
      expect(summary).toContain('1 order');
      expect(await payments()).toMatchObject([{ amount: 4000, currency: 'CAD', refunded: 0 }]);
    }),
  );
});

describe('a placeholder', () => {
  it('hands its refund to the one payment of the same amount', async () =>
    expect((await importing(shopify(''), aStripeCharge())).payments).toEqual([['ch_1', 500]]));

  it('gives way to charges that show its refund, which counts once', async () =>
    expect(await importing(shopify(''), charges({}, { ...second, amount_refunded: 500 }))).toEqual({
      effects: ['new'],
      payments: [
        ['ch_1', 0],
        ['ch_2', 500],
      ],
    }));

  it('keeps a refund that the charges do not show, and nothing more', () =>
    withShop(async ({ load, payments }) => {
      await load(shopify(''));
      const { effects } = await load(aStripeCharge({ amount_captured: 1500 }));
      expect(effects).toContainEqual(expect.stringContaining('5.00 EUR refunded and its charges 0.00 EUR'));
      await load(shopify(''));
      expect(await payments()).toMatchObject([{ refunded: 0 }, { amount: 500, refunded: 500 }]);
    }));

  it('is struck off by a second run, if the first ended after storing the charge', () =>
    withShop(async ({ app, load, payments }) => {
      await load(csvOf(anOrderRow()), { sandboxPayments: true });
      const [{ id: _, ...placeholder }] = await payments();
      await app.get(Charges).record('ch_1', placeholder, { actor: 'test' });
      await load(aStripeCharge());
      expect(await payments()).toMatchObject([{ id: 'ch_1' }]);
    }));
});

it("a charge that names another customer than its order's is reported", async () =>
  expect(await importing(csvOf(anOrderRow()), aStripeCharge({ receipt_email: 'bo@example.com' }))).toEqual({
    effects: [expect.stringContaining('names another customer')],
    payments: [],
  }));

it('an erased customer stays erased, and their payment stays as it was', () =>
  withShop(async ({ app, folder, load, payments }) => {
    await load(shopify('ch_1'));
    for (const catalog of [customerEvents, paymentsEvents])
      await idleRuntime(catalog, await folder.storageOf(catalog.service)).keyring.erase(ANA, {
        by: 'kim',
        at: NOW,
      });
    for (const store of [Customers, Charges]) await app.get(store).runtime.keyring.noticeErasures();
    expect(await load(shopify('ch_1'))).toEqual({
      effects: ['unchanged', 'erased'],
      summary: expect.stringContaining('a customer who was erased'),
    });
    expect((await load(stripe)).effects).toEqual(['updated']);
    expect((await app.get(Customers).load(ANA)).profile).toBeUndefined();
    expect(await payments()).toMatchObject([{ description: '' }]);
  }));

it('an order with more refunded than was paid is reported', async () =>
  expect(await importing(shopify('', '25.01'))).toEqual({
    effects: [expect.stringContaining('more than the payment of 25.00 EUR')],
    payments: [],
  }));

describe('a charge that names an order which does not exist', () => {
  const naming = (order_id, change = {}) =>
    aStripeCharge({ description: '', metadata: { order_id }, ...change });

  it('is named in the summary, and moves once the file is corrected', () =>
    withShop(async ({ load, payments }) => {
      await load(csvOf(anOrderRow()), { sandboxPayments: true });
      expect((await load(naming('1'))).summary).toContain('no order for 1 charge: "1"');
      expect(await load(naming('#1'))).toEqual({
        effects: ['updated'],
        summary: expect.not.stringContaining('no order'),
      });
      expect((await load(naming('1'))).effects).toEqual(['unchanged']);
      expect(await payments()).toMatchObject([{ id: 'ch_1' }]);
    }));

  it('stays there once it has refunds, and still takes new ones', () =>
    withShop(async ({ load, payments }) => {
      await load(csvOf(anOrderRow()));
      await load(naming('1', { amount_refunded: 100 }));
      expect(await load(naming('#1', { amount_refunded: 200 }))).toEqual({
        effects: ['updated'],
        summary: expect.stringContaining('has refunds cannot move'),
      });
      expect(await payments()).toEqual([]);
    }));

  it.each([
    ["is another customer's", { Email: 'bo@example.com' }, 'another customer'],
    ['has it as a payment intent', { 'Payment ID': 'pi_1' }, 'has the payment pi_1'],
  ])('does not move to an order that %s', async (_, change, cause) => {
    const { effects, payments } = await importing(naming('1'), csvOf(anOrderRow(change)), naming('#1'));
    expect(effects).toEqual([expect.stringContaining(cause)]);
    expect(payments).not.toContainEqual(['ch_1', 0]);
  });

  it('is called unconfirmed, and stays, where orders cannot be seen', () =>
    withShop(async ({ load, payments }) => {
      await load(csvOf(anOrderRow()));
      for (const order of ['1', '#1'])
        expect((await load(naming(order), { hidesOrders: true })).summary).toContain(
          'unconfirmed for 1 charge: "1"',
        );
      expect(await payments()).toEqual([]);
    }));
});

describe('a Stripe download', () => {
  const page = (has_more, change = {}) => JSON.stringify({ ...charges(change), has_more });

  it('loads with a warning if its last page is not the last', () =>
    withShop(async ({ load }) => {
      expect((await load(page(true))).summary).toMatch(/1 payment[^]*Warning: .*has_more/);
      expect((await load(page(true) + page(false, second))).summary).not.toContain('Warning');
    }));

  it('keeps its pages, and fails, if an error is among them', () =>
    withShop(async ({ load, payments }) => {
      const error = JSON.stringify({ error: { type: 'api_error', message: 'Try again' } });
      await expect(load(page(true) + error + page(false, second))).rejects.toThrow('"Try again"');
      expect(await payments()).toHaveLength(2);
    }));
});

it.each([{}, { sandboxPayments: true }])('with %j, Stripe is not asked for once it is imported', (options) =>
  withShop(async ({ load }) => {
    expect((await load(csvOf(anOrderRow()), options)).summary).toContain('The file names no');
    await load(aStripeCharge());
    expect((await load(csvOf(anOrderRow()), options)).summary).not.toContain('The file names no');
  }),
);

it('an order whose email address has changed is reported as that', async () =>
  expect(
    (await importing(csvOf(anOrderRow()), csvOf(anOrderRow({ Email: 'new@example.com' })))).effects,
  ).toEqual([expect.stringContaining('email address')]));
