import { CABLE, EARBUDS, approvesTerms, delivered, openEmbeddedShop, type Role } from '../driver';
import type { Visit } from './browser';

const HOODIE = { sku: 'HD-M', name: 'Hoodie', quantity: 1, unitPrice: 5000 };
const ADDRESS = { line1: '1 <b>Quay</b> Street', city: 'Cork', postalCode: 'T12', country: 'IE' };

/** These stories change the rulebook and need a catalogue, so they have a shop of their own. */
export function withEveryRemedy(visit: Visit): void {
  const { card, button, field, work, sees } = visit;

  describe('with every remedy', () => {
    const shop = openEmbeddedShop();

    const openAs = (role: Role, page: string) => visit.openAs(shop, role, 'sam', page);

    const inForce = async () => (await shop.auditor.call('GET /v1/rulebooks/current', {})).rulebook;

    async function publish(rulebook) {
      const manager = await shop.as('manager');
      await manager.call('POST /v1/rulebooks', { body: { rulebook, note: 'For a test' } });
    }

    async function recordArrival(statement: string) {
      await field(statement).check();
      await button('Record the arrival').click();
    }

    it('takes a staff exchange through its return and its balance to the parcel', async () => {
      const variant = (size: string, price: number) => ({
        sku: `HD-${size}`,
        options: { size },
        price,
        currency: 'USD',
        available: true,
      });
      await shop.service.call('PUT /v1/products/{id}', {
        path: { id: 'hoodie' },
        body: { name: 'Hoodie', variants: [variant('M', 5000), variant('L', 5500)] },
      });
      const customer = await shop.newCustomer();
      await customer.buys({ ...delivered([HOODIE], { days: 40 }), shippingAddress: ADDRESS });
      const conversation = await customer.complains('I want to speak to a person');

      await openAs('manager', `/queue/tickets/${conversation.seen.tickets[0].id}`);
      await field('Reason').selectOption('Change of mind');
      await field('Remedy').selectOption('Exchange');
      await field('SKU to send in place of HD-M').fill('HD-L');
      await field('Ask a manager to grant what the window denies').check();
      await button('Make the offer').click();
      await work('Outside the refund window').click();
      await sees('The shop sends 1 × Hoodie (L)', card(/^Exception/));
      await button('Grant the exchange').click();
      await approvesTerms(conversation);

      await openAs('operator', `/cases/${conversation.seen.id}`);
      await recordArrival('are back: 1 × Hoodie');
      await visit.go('Queue');
      await work('Collect 5.00 USD first').click();
      await sees('1 <b>Quay</b> Street, Cork, T12, IE', card('Shop action: Send goods'));
      expect(await button('Done').isDisabled()).toBe(true);
      await visit.tabTo(field('The customer has paid 5.00 USD'));
      await visit.page.keyboard.press('Space');
      await visit.tabTo(field('Note, for staff only'));
      await visit.page.keyboard.type('Parcel 77');
      await visit.tabTo(button('Done'));
      await visit.page.keyboard.press('Enter');
      await sees('This action is done. Note: Parcel 77');
      await work('Send goods').waitFor({ state: 'detached' });
      await conversation.until('the exchange', ({ offers }) => offers[0].status === 'done');
    });

    it("offers goodwill as people type money, within the operator's own limit", async () => {
      const rulebook = await inForce();
      const GOODWILL = { limits: [{ staff: 'sam', upTo: { USD: 2000 } }] };
      await publish({ ...rulebook, rules: { ...rulebook.rules, GOODWILL } });
      const customer = await shop.newCustomer();
      const order = await customer.buys(delivered([EARBUDS]));
      const conversation = await customer.complains('I want to speak to a person');

      await openAs('operator', `/queue/tickets/${conversation.seen.tickets[0].id}`);
      await field('Reason').selectOption('Goodwill');
      await sees('You may offer up to 20.00 USD');
      const amount = field('Amount in USD');
      await amount.fill('19,99');
      expect(await amount.evaluate((input) => input.validationMessage)).toContain('like 1250.00');
      await amount.fill('20.01');
      await sees('cannot be offered. The amount is over the goodwill limit');
      await amount.fill('19.99');
      await button('Make the offer').click();
      await approvesTerms(conversation);
      await order.becomes('PARTIALLY_REFUNDED');
      expect(order.paidBack).toEqual([1999]);
    });

    it('pays a part of a return, queries a part in poor condition, and withdraws the rest', async () => {
      const customer = await shop.newCustomer();
      const order = await customer.buys(delivered([{ ...CABLE, quantity: 3 }]));
      const conversation = await customer.complains({
        reason: 'CHANGED_MIND',
        orderId: order.id,
        items: [{ sku: CABLE.sku, quantity: 3 }],
      });
      await approvesTerms(conversation);
      const awaited = card('Awaited return');

      await openAs('operator', `/cases/${conversation.seen.id}`);
      await sees(/Return R-\w{8}/, card('Where it stands'));
      await awaited.getByRole('spinbutton').fill('1');
      await recordArrival('are back: 1 × USB-C cable');
      await sees('Refund of 12.00 USD', card('Where it stands'));
      await sees('releases 24.00 USD', awaited);

      await field('They are in poor condition').check();
      await field('What is wrong').fill('Both are frayed');
      await recordArrival('are back in poor condition: 2 × USB-C cable');
      await visit.page.getByRole('link', { name: 'Ticket: Return in poor condition' }).click();
      await sees('Both are frayed', card('Ticket: Return in poor condition'));

      await awaited.getByText('Withdraw this return').click();
      await field('The goods are not coming back').check();
      await button('Withdraw the return').click();
      await awaited.waitFor({ state: 'detached' });
      await conversation.until('the withdrawal', ({ offers }) =>
        offers.some(({ status }) => status === 'closed'),
      );
      expect(order.paidBack).toEqual([1200]);
    });

    it('lets the manager of an older shop turn the remedies on, and keeps all that they did not touch', async () => {
      const { remedies, unprovenClaims, ...rulebook } = await inForce();
      const { MISSING_ITEM, WRONG_ITEM, CHANGE_ORDER, CHANGE_ADDRESS, GOODWILL, ...rules } = rulebook.rules;
      const exceptions = { ...rulebook.exceptions, approvers: [{ manager: 'kim', upTo: { EUR: 500 } }] };
      const older = { ...rulebook, rules, exceptions, returnAddress: '2 Dock Road' };
      await publish(older);
      const customer = await shop.newCustomer();
      await customer.reportsDefect(await customer.buys(delivered([EARBUDS])));

      await openAs('manager', '/policy');
      const addUsd = async (section, amount: string) => {
        await section.getByLabel('Currency to add').last().selectOption('USD');
        await button('Add USD').click();
        await section.getByLabel('in USD').last().fill(amount);
      };
      for (const rule of ['Missing item', 'Change of address', 'Goodwill'])
        await card(rule).getByLabel('Use this rule').check();
      // A rule starts from what an earlier version had.
      await card('Missing item').getByLabel('in USD').fill('40');
      await card('Missing item').getByLabel('Reshipment').check();
      await card('Defective item').getByLabel('Store credit').check();
      await card('Defective item').getByLabel('Refund', { exact: true }).uncheck();
      await button('Give a member of staff a limit').click();
      await visit.page.keyboard.type('lee');
      await addUsd(card('Goodwill'), '12.5');
      await field("Limit each customer's unproven claims").check();
      await field('The shop must answer within').fill('48');
      await button('Review and back-test').click();
      await sees('72 hours → 48 hours', card('What changes'));
      await sees(/store credit/i, card('Back-test'));
      await field('Why are you changing it?').fill('More remedies');
      await button(/^Publish version/).click();
      await sees('of the rulebook is in force');

      expect(await inForce()).toEqual({
        ...older,
        rules: {
          ...rules,
          MISSING_ITEM: { windowDays: 30, keepItemsUnder: { ...MISSING_ITEM.keepItemsUnder, USD: 4000 } },
          CHANGE_ADDRESS: {},
          GOODWILL: { limits: [...GOODWILL.limits, { staff: 'lee', upTo: { USD: 1250 } }] },
        },
        remedies: { DEFECTIVE: ['store_credit'], MISSING_ITEM: ['refund', 'reshipment'] },
        unprovenClaims: { most: 3, withinDays: 90 },
        shopActionWithinHours: 48,
      });
    });
  });
}
