import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Orders } from '@redress/orders';
import { withShop } from './shop.suite';

const sample = readFileSync(join(__dirname, 'tau-retail.sample.json'), 'utf8');

describe('tau retail', () => {
  it('loads with repeated items as one line and namesakes told apart, and only once', () =>
    withShop(async ({ app, folder, load }) => {
      const { summary } = await load(sample);
      expect(summary).toContain('1 customer, 3 orders, 3 payments and 1 earlier refund.');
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

  it("gives each bad record's cause, and loads the others", () =>
    withShop(async ({ load }) => {
      const { effects, summary } = await load(sample.replace('19.99', '19.999').replace('25.4', '25.5'));
      expect(effects.join()).toMatch(/19.999 is not an amount in USD.*total must be 2540/);
      expect(summary).toContain('1 customer, 1 order,');
    }));
});
