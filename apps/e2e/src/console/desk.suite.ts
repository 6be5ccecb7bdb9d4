import { readFileSync } from 'node:fs';
import {
  CABLE,
  KETTLE,
  Staff,
  delivered,
  ok,
  openEmbeddedShop,
  replacedPuzzle,
  returnRegistered,
} from '../driver';
import type { Visit } from './browser';

/** A support team's day. */
export function atTheDesk(visit: Visit): void {
  const { go, card, button, field, work, sees } = visit;
  const link = (name: string | RegExp) => visit.page.getByRole('link', { name });

  describe('at the desk', () => {
    const shop = openEmbeddedShop();

    it('finds a caller by keyboard, opens a case, and offers one unit of an old order at its price', async () => {
      const customer = await shop.newCustomer({ id: 'caller/#1 50%', name: 'Zoë Okafor' });
      const old = await customer.buys(delivered([{ ...CABLE, quantity: 3 }], { days: 20 }), {
        orderId: '#1001',
      });
      for (let i = 0; i < 6; i += 1) await customer.buys(delivered([KETTLE]));
      await visit.openAs(shop, 'operator', 'lee', '/cases');
      const { keyboard } = visit.page;
      await visit.tabTo(field('Name, email address'));
      await keyboard.type('okafor zoe\n');
      await visit.tabTo(link('Zoë Okafor'));
      await keyboard.press('Enter');
      await sees('Order #1001', card('Orders and parcels'));
      await visit.isAccessible('customer');
      await visit.tabTo(field('What do they need?'));
      await keyboard.type('One of three cables is dead.');
      await visit.tabTo(button('Open the case'));
      await keyboard.press('Enter');

      await sees('You have this ticket.');
      await sees('One of three cables is dead.', card('Private notes'));
      await card('Make an offer')
        .getByRole('combobox', { name: /^Order/ })
        .selectOption('#1001');
      await sees('Choose at least one item.');
      await card('Make an offer').getByRole('spinbutton').fill('1');
      await sees((CABLE.unitPrice / 100).toFixed(2), visit.page.getByRole('group', { name: 'Price' }));
      await button('Make the offer').dblclick();
      await sees('Waits for the customer', card('Make an offer'));
      await visit.isAccessible('ticket');
      expect((await customer.cases())[0].offers).toMatchObject([
        { orderId: old.id, amount: CABLE.unitPrice },
      ]);
    });

    it('dates a row of the timeline that is on another day than the row before', async () => {
      const { conversation } = await shop.earbudsOnOffer();
      await visit.page.route('**/timeline*', async (route) => {
        const json = await (await route.fetch()).json();
        for (const [i, entry] of json.entries.entries())
          entry.time = `2026-${i < 2 ? '01-10' : '02-12'}T12:00:00Z`;
        await route.fulfill({ json });
      });
      await visit.openAs(shop, 'operator', 'lee', `/cases/${conversation.seen.id}`);
      const dated = card('Timeline').locator('time strong');
      await dated.waitFor();
      expect(await dated.allTextContents()).toEqual([expect.stringContaining('Feb 12')]);
      await visit.page.unrouteAll({ behavior: 'wait' });
    });

    it("filters the queue, warns of a colleague's reply, and keeps a draft through Back", async () => {
      const customer = await shop.newCustomer();
      await customer.buys(delivered([KETTLE]));
      const conversation = await customer.complains('the kettle burned my hand');
      await visit.openAs(shop, 'operator', 'lee', '/queue');
      await field('Ticket topic').selectOption('Injury or danger');
      await field('Assigned to').selectOption('Nobody');
      await work('Injury or danger').click();
      await button('Close ticket').click();
      await sees('Nobody has written to the customer');
      await button('Take it').click();
      await sees('No ticket matches');
      await field('Reply to the customer').fill('Are you all right?');

      await link('Open the case').click();
      await card('Timeline').waitFor();
      await visit.page.goBack();
      await card(/^Ticket/).waitFor();
      expect(await field('Reply to the customer').inputValue()).toBe('Are you all right?');
      expect(await field('Ticket topic').inputValue()).toBe('harm');

      await ok(
        (await shop.as('operator', 'sam')).post(`${conversation.route}/messages`, { text: 'Sam here.' }),
      );
      await sees('sam (operator) replied to the customer.');
      await button('Send reply').click();
      await sees('Nothing was done');
      await visit.isAccessible('colleague');
      await button('I have read it').click();
      await button('Send reply').click();
      await conversation.until('the reply', ({ messages }) => messages.at(-1).text === 'Are you all right?');
    });

    it('finds a parcel by its return number, receives the older of two returns, and a withdrawn one late', async () => {
      const customer = await shop.newCustomer();
      const [kettle, cable] = [
        await customer.buys(delivered([KETTLE])),
        await customer.buys(delivered([CABLE])),
      ];
      const conversation = await customer.complains({ reason: 'CHANGED_MIND', orderId: kettle.id });
      await conversation.approve();
      await returnRegistered(conversation);
      await conversation.say('I changed my mind about the cable and want to return it');
      await conversation.approve();
      await conversation.until('both returns', ({ offers }) => offers[1].returnRegistered);
      const [older, newer] = conversation.seen.offers;
      await ok((await shop.as('operator')).post(`${conversation.route}/withdrawals`, { offerId: newer.id }));

      await visit.openAs(shop, 'operator', 'lee', '/cases');
      await field('Name, email address').fill(older.returnNumber);
      await button('Find').click();
      await sees(kettle.id);
      await visit.isAccessible('cases');
      await visit.page.locator('tbody a').first().click();
      await field(`${kettle.id} are back`).check();
      await button('Record the arrival').click();
      await kettle.becomes('PARTIALLY_REFUNDED');
      await field(`${cable.id} are back`).check();
      await visit.isAccessible('case');
      await button('Record the late arrival').click();
      await link('Go to the queue').click();
      await card('Ticket: Unexpected return').waitFor();
      await sees('The goods are already back.', card('Make an offer'));
      await go('Cases');
      expect(await field('Name, email address').inputValue()).toBe(older.returnNumber);
    });

    it("leads from a case to its own exception, and shows a manager's refusal on the ticket", async () => {
      const claim = async () => {
        const customer = await shop.newCustomer();
        return customer.complains({
          reason: 'REPLACEMENT_LOST',
          orderId: (await customer.buys(replacedPuzzle())).id,
        });
      };
      const [, conversation] = [await claim(), await claim()];
      const { orderId } = await (await Staff.signIn(shop, 'manager')).exceptionOf(conversation);
      await visit.openAs(shop, 'manager', 'kim', `/cases/${conversation.seen.id}`);
      await sees('Waits for a manager', card('Exceptions'));
      await link('Go to the queue').click();
      await sees(orderId, card(/^Exception:/));
      await visit.isAccessible('exception');
      await field('Note for the record').fill('Lost twice already.');
      await button('Refuse').click();
      await work('Exception refused').click();
      await sees(/kim \(manager\), .*: Lost twice already\./, card('Exceptions'));
    });

    it('lets a manager export a customer, and erase them', async () => {
      const customer = await shop.newCustomer({ name: 'Vesna Forgetme' });
      await customer.complains('hello there');
      await visit.openAs(shop, 'manager', 'kim', `/customers/${customer.id}`);
      const [download] = await Promise.all([
        visit.page.waitForEvent('download'),
        button('Export what is held').click(),
      ]);
      expect(readFileSync(await download.path(), 'utf8')).toMatch(/Name: Vesna Forgetme[^]*hello there/);
      await visit.page.getByText('Erase this customer').click();
      await field('become unreadable for good').check();
      await button('Erase their personal data').click();
      await sees('Erased by kim');
      await visit.page.getByRole('heading', { name: customer.id }).waitFor();
    });

    it('takes a failed reconciliation for no verdict', async () => {
      await visit.openAs(shop, 'auditor', 'ada', '/overview');
      await sees('No differences');
      await visit.isAccessible('overview');
      await visit.page.route('**/v1/reconciliations*', (route) => route.abort());
      await button('Compare again').click();
      await sees('cannot be reached', card('Reconciliation'));
      expect(await card('Reconciliation').innerText()).not.toContain('No differences');
    });
  });
}
