import { join } from 'node:path';
import { derivedId } from '@redress/contracts';
import type { Visit } from './browser';

/** Shares the console's server and browser, which are slow to start. */
export function onImportedOrders(visit: Visit): void {
  const { card, button, field, work, sees } = visit;

  describe('on a Shopify export', () => {
    let token: string;
    const complain = (text: string) => visit.api(token, '/v1/cases', { text });
    const approve = (id: string) => visit.api(token, `/v1/cases/${id}/messages`, { text: 'yes' });

    beforeAll(async () => {
      const file = join(__dirname, 'orders_export.csv');
      const today = new Date().toISOString().slice(0, 10);
      [token] = await Promise.all([
        visit.redress('token', '--role', 'customer', '--sub', derivedId('cus', 'ana@example.com')),
        visit.redress('import', file, '--sandbox-payments', '--assume-delivered', today),
      ]);
    });

    it('grants an exception, and finds the refund in the timeline and in the finance CSV', async () => {
      const { id } = await complain('the teapot arrived broken');
      await visit.signInAs('manager');
      await work('#1001').click();
      await sees('a refund made outside Redress', card(/^Exception/));
      await sees('Ana Núñez');
      await button('Grant 41.00 EUR').click();
      await visit.page.getByRole('link', { name: 'Open the case' }).click();
      await sees('shown the offer of 41.00 EUR', card('Timeline'));
      await approve(id);
      await sees('gateway accepted 41.00 EUR', card('Timeline'));
      expect(await visit.financeRowsOf(id)).toEqual([
        expect.stringMatching(/"#1001".*"41.00".*"manager:kim"/),
      ]);
    });

    it("pays a refund once an operator records the return's arrival", async () => {
      const { id } = await complain('the armchair arrived broken');
      // The Queue opens its first item once it has loaded, which could overwrite the next address.
      await visit.signInAs('manager', 'Cases');
      await sees('Updating live');
      await visit.load(`#/cases/${id}`);
      await sees('Offered until');
      await approve(id);
      await sees('Only an operator can record');
      await field('View as').selectOption('operator');
      await field('#1002 are back: 1 × Armchair').check();
      await button('Record the arrival').click();
      await sees('gateway accepted 240.00 EUR', card('Timeline'));
    });
  });
}
