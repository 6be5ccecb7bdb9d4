import { Customers } from '@redress/customer';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Orders, Products } from '@redress/orders';
import { withShop } from './shop.suite';

const sample = readFileSync(join(__dirname, 'tau-retail.sample.json'), 'utf8');

describe('tau retail', () => {
  it('loads with repeated items as one line and namesakes told apart, and only once', () =>
    withShop(async ({ app, folder, load }) => {
      const { summary } = await load(sample);
      expect(summary).toContain('1 customer, 1 product, 3 orders, 3 payments and 1 earlier refund.');
      expect(summary).toContain('No delivery time is known for 1 delivered order');
      expect((await app.get(Orders).load('#A1')).facts.shipments[0].events).toEqual([]);
      expect((await app.get(Orders).load('#A2')).facts.items).toEqual([
        { sku: '200', name: 'Scarf (red)', quantity: 2, unitPrice: 820 },
        { sku: '201', name: 'Scarf (blue)', quantity: 1, unitPrice: 900 },
      ]);

      const logs = () =>
        Promise.all(
          ['customer', 'orders', 'payments'].map(async (service) =>
            (await folder.storageOf(service)).events.readAll(undefined, 100),
          ),
        );
      const first = await logs();
      expect(JSON.stringify(first)).toContain('OutsideRefundBooked');
      expect((await load(sample)).summary).toContain('Nothing changed');
      expect(await logs()).toEqual(first);
    }));

  it('brings products and addresses, but not in a dry run', () =>
    withShop(async ({ app, load }) => {
      expect((await load(sample, { dryRun: true })).effects).toEqual(['new']);
      expect(await app.get(Products).variantsAround(['200'])).toEqual([]);

      await load(sample);
      expect((await app.get(Products).load('20')).facts.variants).toEqual([
        { sku: '200', options: { colour: 'red' }, price: 820, currency: 'USD', available: true },
        { sku: '201', options: { colour: 'blue' }, price: 900, currency: 'USD', available: false },
      ]);
      const address = {
        line1: '9 Elm Row',
        city: 'Denver',
        region: 'CO',
        postalCode: '80279',
        country: 'US',
      };
      expect((await app.get(Customers).load('zoe_1')).profile.address).toEqual(address);
      expect((await app.get(Orders).load('#A2')).address).toEqual(address);
    }));

  it('reads a product from JSON Lines, and reports one that repeats a SKU', () =>
    withShop(async ({ load }) => {
      const variant = { sku: 'A', options: {}, price: 100, currency: 'USD', available: true };
      const line = (id, variants) => JSON.stringify({ type: 'product', id, name: 'Cap', variants });
      const { effects } = await load(`${line('p1', [variant])}\n${line('p2', [variant, variant])}`);
      expect(effects).toEqual(['new', expect.stringContaining('repeats A')]);
    }));

  it("gives each bad record's cause, and loads the others", () =>
    withShop(async ({ load }) => {
      const { effects, summary } = await load(sample.replace('19.99', '19.999').replace('25.4', '25.5'));
      expect(effects.join()).toMatch(/19.999 is not an amount in USD.*total must be 2540/);
      expect(summary).toContain('1 customer, 1 product, 1 order,');
    }));
});
