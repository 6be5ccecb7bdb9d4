import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { Settings, withServices } from '@redress/platform';
import { allServices, openFolder } from '../hosting';
import { aCharge, anOrder, csvOf, open, scratch } from './exports.suite';
import { Loader } from './loader';
import { folderTarget } from './targets/folder';

const DRY_RUN = { dryRun: true };

/** Imports each file in turn. Answers what the last one did, and the payments that order #1 is left with. */
async function importing(...files) {
  const folder = openFolder(mkdtempSync(join(scratch, 'data-')));
  return withServices(await allServices(folder, new Settings({ REDRESS_LOG_LEVEL: 'warn' })), async (app) => {
    let effects;
    for (const [contents, options = {}] of files.map((file) => [file].flat())) {
      const loader = new Loader(await folderTarget(app, options.dryRun === true));
      effects = [];
      for await (const batch of loader.load(await open(contents, options)))
        effects.push(
          ...batch.flatMap(({ record, stored }) => record.cause ?? stored.map(({ effect }) => effect)),
        );
    }
    const payments = await (await folderTarget(app, true)).paymentsOf('#1');
    return {
      effects: [...new Set(effects)],
      payments: payments.filter(({ amount }) => amount > 0).map(({ id, refunded }) => [id, refunded]),
    };
  });
}

const shopify = (reference, refunded = '5.00') =>
  csvOf(
    anOrder({
      'Financial Status': 'partially_refunded',
      'Refunded Amount': refunded,
      'Payment ID': reference,
    }),
  );
const stripe = aCharge({ amount_refunded: 500, refunds: { data: [{ id: 're_1', amount: 500 }] } });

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
      (await importing(shopify('ch_1'), aCharge({ id: 'ch_2', payment_intent: 'pi_2' }))).payments,
    ).toHaveLength(2));
});

it("a charge with no address is its order's customer's, or else is reported", async () => {
  const anonymous = aCharge({ receipt_email: null });
  expect((await importing(csvOf(anOrder()), anonymous)).payments).toEqual([['ch_1', 0]]);
  expect((await importing(anonymous)).effects).toEqual([expect.stringContaining('nothing says whose it is')]);
});

it('a dry run says what would change, and changes nothing', async () =>
  expect(await importing(shopify('ch_1'), [shopify('ch_1', '8.00'), DRY_RUN])).toEqual({
    effects: ['unchanged', 'updated'],
    payments: [['ch_1', 500]],
  }));

it('a customer whose orders spell the name differently is not changed by a second import', async () => {
  const file = csvOf(anOrder(), anOrder({ Name: '#2', 'Billing Name': 'A. Núñez' }));
  expect((await importing(file, file)).effects).toEqual(['unchanged']);
});
