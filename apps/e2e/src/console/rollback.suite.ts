import { cpSync, renameSync, rmSync } from 'node:fs';
import { EARBUDS, delivered, openEmbeddedShop } from '../driver';
import type { Visit } from './browser';

export function afterARollback(visit: Visit): void {
  const { go, button, field, sees } = visit;

  describe('after a log has gone back', () => {
    const shop = openEmbeddedShop();

    it('resumes payments only once the manager says that they have reviewed it', async () => {
      const { deployment } = shop;
      const copy = `${deployment.folder}-copy`;
      const customer = await shop.newCustomer();
      const order = await customer.buys(delivered([{ ...EARBUDS, quantity: 3 }]));
      const approveOne = async () =>
        (await customer.reportsDefect(order, [{ sku: EARBUDS.sku, quantity: 1 }])).approve();
      await deployment.kill();
      cpSync(deployment.folder, copy, { recursive: true });
      await deployment.start();
      await approveOne();
      await order.becomes('PARTIALLY_REFUNDED');
      await deployment.kill();
      rmSync(deployment.folder, { recursive: true });
      renameSync(copy, deployment.folder);
      await deployment.start();
      await approveOne();

      await visit.page.goto(
        `${deployment.url}/console/#token=${await deployment.tokenFor('manager', 'kim')}`,
      );
      await go('Policy');
      await field('Reason for resuming').fill('Nothing was paid twice');
      await button('Resume payments').click();
      await sees('A log has gone back');
      await field('I have read the audit and the reconciliation').check();
      await button('Resume payments').click();
      await button('Stop payments').waitFor();
      expect(order.charge.createCalls).toBe(1);
    });
  });
}
