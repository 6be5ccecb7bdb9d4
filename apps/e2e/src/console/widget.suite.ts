import { gzipSync } from 'node:zlib';
import { until } from '@redress/testing';
import { EARBUDS, EmbeddedDeployment, Endpoint, KETTLE, Shop, delivered, ok, photo } from '../driver';
import type { Visit } from './browser';
import { ShopPage } from './shop-page';

export const onAShopsPage = (visit: Visit) =>
  describe("the widget on a shop's page", () => {
    const { button, field, sees, card } = visit;
    const shop = new Shop();
    let site: ShopPage;

    beforeAll(async () => {
      site = await ShopPage.start();
      const env = { REDRESS_ALLOWED_ORIGINS: site.origin, REDRESS_WEBHOOKS_ALLOW_PRIVATE: 'true' };
      await shop.open((all) => new EmbeddedDeployment(all), { env });
    });
    afterAll(() => shop.close().finally(() => site.close()));

    async function opensChat(...items) {
      const customer = await shop.newCustomer();
      const order = await customer.buys(delivered(items));
      await site.open(visit.page, shop, customer.id);
      await button('Help with an order').click();
      await field('Your message').waitFor();
      return { customer, order };
    }
    const says = (text: string) =>
      field('Your message')
        .fill(text)
        .then(() => visit.page.keyboard.press('Enter'));

    it("takes a complaint to a refund by keyboard alone, untouched by the page's styles", async () => {
      const { keyboard } = visit.page;
      const press = (name: string | RegExp) => visit.tabTo(button(name)).then(() => keyboard.press('Enter'));
      const customer = await shop.newCustomer();
      const order = await customer.buys(delivered([EARBUDS]));
      await site.open(visit.page, shop, customer.id);
      await press('Help with an order');
      await visit.page.locator('textarea:focus').waitFor();
      await keyboard.type('<b>not happy</b> with what you sent\n');
      await sees('<b>not happy</b> with');
      await button(/damaged/).waitFor();
      await visit.isAccessible('widget-choices');
      await press(/damaged/);
      await sees('Back to your payment method', visit.page.getByRole('group', { name: 'The offer' }));
      await visit.isAccessible('widget-offer');
      const style = await button('Decline').evaluate((element) => {
        const { fontSize, textTransform, letterSpacing } =
          element.ownerDocument.defaultView.getComputedStyle(element);
        return [fontSize, textTransform, letterSpacing];
      });
      expect(style).toEqual(['15px', 'none', 'normal']);
      await press('Approve 86.40 USD');
      await order.becomes('REFUNDED');
      await sees(order.charge.refunds[0].id, visit.page.getByRole('log'));
      await keyboard.press('Escape');
      await visit.page.locator('.launcher:focus').waitFor();
    });

    it('keeps a draft and an unsent message through a reload, and sends once although the answer is lost', async () => {
      const { customer } = await opensChat(KETTLE);
      await visit.page.route('**/v1/cases', (route) => route.fetch().then(() => route.abort()));
      await says('the kettle is broken');
      await sees('No connection');
      await field('Your message').fill('half a thought');
      await visit.page.reload();
      await sees('No connection');
      await visit.page.unrouteAll({ behavior: 'wait' });
      await button(/^Approve/).waitFor();
      expect(await field('Your message').inputValue()).toBe('half a thought');
      expect(await customer.cases()).toHaveLength(1);
    });

    it('goes on after the server was killed, and shows what staff wrote', async () => {
      const { customer } = await opensChat(KETTLE);
      await says('I want to talk to a person');
      await sees('A person has your case');
      await shop.deployment.kill();
      await says('are you there');
      await sees('No connection');
      await shop.deployment.start();
      const [{ id }] = await customer.cases();
      await ok((await shop.as('operator')).post(`/v1/cases/${id}/messages`, { text: 'Here I am.' }));
      await sees('Here I am.');
      await until('the message', async () =>
        (await customer.cases())[0].messages.some(({ text }) => text === 'are you there'),
      );
    });

    it("shows nothing of one customer's to the next in the same tab", async () => {
      await opensChat(KETTLE);
      await says('the kettle is broken');
      await button('Decline').waitFor();
      await field('Your message').fill('a private draft');
      await site.open(visit.page, shop, (await shop.newCustomer()).id);
      expect(await field('Your message').inputValue()).toBe('');
      expect(await visit.page.getByRole('log').innerText()).not.toContain('kettle');
    });

    it('takes a photo on a phone, refuses another kind of file, and staff see it as an image', async () => {
      await visit.page.setViewportSize({ width: 360, height: 640 });
      const { customer } = await opensChat(KETTLE);
      const pick = (name: string, buffer: Buffer) =>
        visit.page.locator('input[type=file]').setInputFiles({ name, mimeType: 'image/png', buffer });
      await pick('crack.png', photo());
      await pick('box.png', photo('another'));
      await says('the kettle is broken');
      await button('Close').click();
      await until('both photos', async () => (await customer.cases())[0]?.attachments.length === 2);
      await button('Help with an order').click();
      await sees('Sent a file: crack.png');
      await pick('page.png', Buffer.from('<html>'));
      await sees('A file must be a photo');
      expect(await visit.page.getByRole('dialog').boundingBox()).toEqual({
        x: 0,
        y: 0,
        width: 360,
        height: 640,
      });

      await visit.openAs(shop, 'auditor', 'ada', `/cases/${(await customer.cases())[0].id}`);
      const image = visit.page.getByRole('img', { name: 'crack.png' });
      await until('the photo', () => image.evaluate((element) => element.naturalWidth === 1));
      await visit.isAccessible('case-with-photo');
    });

    it('has its webhooks listed in the console, which sends one again', async () => {
      const endpoint = await Endpoint.register(await shop.as('manager'), ['ticket.opened']);
      endpoint.answer = () => ({ status: 503, headers: { 'retry-after': '600' } });
      await (await shop.newCustomer()).complains('I want to talk to a person');
      await visit.openAs(shop, 'manager', 'kim', '/webhooks');
      await sees('Last answer: 503', card('Deliveries'));
      endpoint.answer = () => ({});
      await button('Send again').click();
      await sees('Last answer: 200', card('Deliveries'));
      await field("A new endpoint's URL").fill(`${endpoint.url}/second`);
      await button('Add').click();
      await sees(/^whsec_/);
      await visit.isAccessible('webhooks');
      await endpoint.close();
    });

    it("is on the sample shop's own page, in under 30 kB gzipped", async () => {
      await visit.page.goto(new URL('/shop?as=cus_ines', visit.link).href);
      await button('Help with an order').click();
      await field('Your message').waitFor();
      await sees('You are signed in as Ines Duarte');
      const script = await fetch(new URL('/widget/redress.js', visit.link));
      expect(gzipSync(await script.arrayBuffer()).length).toBeLessThan(30_000);
    });
  });
