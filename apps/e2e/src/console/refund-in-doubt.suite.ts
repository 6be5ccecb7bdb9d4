import { EARBUDS, delivered, openEmbeddedShop, type Role } from '../driver';
import type { Visit } from './browser';

/** The sandbox never leaves a refund in doubt, so this has a shop of its own, with a stand-in for Stripe. */
export function onARefundInDoubt(visit: Visit): void {
  const { card, button, field, work, sees } = visit;

  describe('on a refund in doubt', () => {
    const shop = openEmbeddedShop();

    async function openTicketAs(role: Role, ticket = 'Refund in doubt') {
      await visit.page.goto('about:blank');
      await visit.page.goto(
        `${shop.deployment.url}/console/#token=${await shop.deployment.tokenFor(role, 'kim')}`,
      );
      await work(ticket).click();
    }

    it('lets only a manager who has looked at the gateway confirm that it was not paid', async () => {
      const { order, conversation } = await shop.earbudsOnOffer();
      order.charge.failNext('error_before_commit');
      await conversation.approve();
      await conversation.until('the doubt', ({ refunds }) => refunds[0]?.status === 'unknown');
      order.charge.refundOutside(100);
      await conversation.becomes('handed_off');
      const confirm = button('Confirm that it was not paid');
      const attestation = field(`payment ${order.charge.id} at the gateway, and this refund of 86.40 USD`);

      await openTicketAs('operator');
      await sees('Only a manager can confirm');
      expect(await confirm.isDisabled()).toBe(true);

      await openTicketAs('manager');
      await confirm.click();
      expect(await attestation.evaluate((box) => box.validity.valueMissing)).toBe(true);
      expect((await conversation.read()).refunds).toMatchObject([{ status: 'unknown' }]);

      await attestation.check();
      await confirm.click();
      await work('Refund failed').waitFor();
      await visit.page.getByRole('link', { name: 'Open the case' }).click();
      await sees('Failed', card('Where it stands'));
      expect(await confirm.count()).toBe(0);
      expect(order.paidBack).toEqual([100]);
    });

    it('lets an operator record a refund that was paid by hand', async () => {
      const customer = await shop.newCustomer();
      const order = await customer.buys(delivered([EARBUDS]), { gateway: 'paypal' });
      const conversation = await customer.reportsDefect(order);
      await conversation.approve();
      await conversation.becomes('awaiting_staff');

      await openTicketAs('operator', 'Refund to pay');
      await field("The refund's reference").fill(' 8MC58 ');
      await field('I have paid 86.40 USD').check();
      await button('Record as paid').click();
      await sees('This refund was paid, under 8MC58.');
      await conversation.becomes('resolved');
    });

    it('lets a manager end a refund whose payment the gateway does not have', async () => {
      const { order, conversation } = await shop.earbudsOnOffer();
      order.charge.hidden = true;
      await conversation.approve();
      await conversation.becomes('handed_off');

      await openTicketAs('manager', 'Not settled by the rules');
      await sees('Who will check the key?');
      await field(`payment ${order.charge.id} at the gateway`).check();
      await button('Confirm that it was not paid').click();
      await conversation.until('the failure', ({ refunds }) => refunds[0].status === 'failed');
      expect(order.charge.createCalls).toBe(0);
    });
  });
}
