// Shoppers by mail and on a shop's page, in both shapes, with a real mail server and a real browser.
import { randomId } from '@redress/contracts';
import { startMailServer, type LocalMail } from '@redress/local-cluster';
import { until } from '@redress/testing';
import { Kafka, Partitioners, logLevel } from 'kafkajs';
import { chromium, type Browser, type Page } from 'playwright-core';
import { CHROMIUM } from '../console/browser';
import { ShopPage } from '../console/shop-page';
import {
  ClusterDeployment,
  EARBUDS,
  EmbeddedDeployment,
  Endpoint,
  KETTLE,
  Shop,
  delivered,
  expectProblem,
  freePort,
  ok,
  photo,
  sharedServers,
  stocksHoodie,
} from '../driver';
import { MailProgram, linkIn } from '../driver/mail';

let server: LocalMail, browser: Browser, site: ShopPage, page: Page;

beforeAll(async () => {
  [server, browser, site] = await Promise.all([
    startMailServer(),
    chromium.launch({ executablePath: CHROMIUM, args: ['--disable-gpu'] }),
    ShopPage.start(),
  ]);
});
beforeEach(async () => {
  page = await browser.newPage();
  page.setDefaultTimeout(60_000);
});
afterEach(() => page.close());
afterAll(() => Promise.all([server.stop(), browser.close(), site.close()]));

const button = (name: string | RegExp) => page.getByRole('button', { name });
const sees = (text: string | RegExp) => page.getByText(text).first().waitFor();
const says = (text: string) =>
  page
    .getByLabel('Your message')
    .fill(text)
    .then(() => page.keyboard.press('Enter'));

describe.each(['embedded', 'cluster'])('in the %s shape', (shape) => {
  const shop = new Shop();
  let help: MailProgram, team: MailProgram, endpoint: Endpoint;
  const inCluster = shape === 'cluster' ? it : () => undefined;
  const embedded = shape === 'embedded' ? it : () => undefined;

  beforeAll(async () => {
    [help, team] = ['help', 'team'].map((name) => new MailProgram(server, `${name}@${shape}.example`));
    const env = {
      REDRESS_SMTP_URL: server.smtpUrl,
      REDRESS_IMAP_URL: server.imapUrlOf(help.address),
      REDRESS_MAIL_FROM: `Shop support <${help.address}>`,
      REDRESS_STAFF_EMAIL: team.address,
      REDRESS_ALLOWED_ORIGINS: site.origin,
      REDRESS_WEBHOOKS_ALLOW_PRIVATE: 'true',
    };
    const port = await freePort();
    const deploy = (all) =>
      shape === 'cluster'
        ? new ClusterDeployment(all, sharedServers(), 1)
        : new EmbeddedDeployment({ ...all, REDRESS_PUBLIC_URL: `http://127.0.0.1:${port}` }, port);
    await shop.open(deploy, { env });
    // Two replicas share the mailbox, the threads and the endpoint.
    await shop.deployment.startConnectors?.();
    await shop.deployment.startAnother?.('connectors');
    endpoint = await Endpoint.register(await shop.as('manager'));
  });
  afterAll(() => Promise.all([shop.close(), endpoint.close()]));

  async function shopper(...items) {
    const mail = new MailProgram(server);
    const customer = await shop.newCustomer({ email: mail.address });
    const order = await customer.buys(delivered(items));
    const writes = (subject: string, text: string, more = {}) =>
      mail.send({ to: help.address, subject, text, ...more });
    const theirs = ({ customerId }) => customerId === customer.id;
    return { mail, customer, order, writes, theirs };
  }
  const flagsOf = (subject: string) =>
    until(
      `${subject} to be read`,
      async () => {
        const mails = (await help.inbox()).filter((each) => each.subject === subject);
        const flags = mails.map((each) => [...each.flags].filter((flag) => flag !== '\\Recent').join());
        return flags.length > 0 && flags.every(Boolean) && flags;
      },
      90_000,
    );

  /** From the question on a page to the shop's confirmation. */
  async function finishesExchange({ order, theirs }, sku: string) {
    await button('Hoodie (small)').click();
    await sees('Our offer: exchange');
    await button('Approve the exchange').click();
    await sees(/return R-/);
    await order.returnArrives();
    const { id, items } = await endpoint.hears('shop_action.requested', theirs);
    expect(items).toMatchObject([{ sku }]);
    await ok(shop.service.post(`/v1/shop-actions/${id}/result`, { outcome: 'done' }));
    await sees('The shop confirms that it is sending you');
    expect((await endpoint.hears('refund.updated', theirs)).refund.amount).toBe(1500);
  }

  it("refunds a signed-in shopper on the shop's page", async () => {
    const { customer, order, theirs } = await shopper(EARBUDS);
    await site.open(page, shop, customer.id);
    await button('Help with an order').click();
    await says('the left earbud is dead');
    await button('Approve 86.40 USD').click();
    expect(await endpoint.hears('case.concluded', theirs)).toMatchObject({ refunds: [{ amount: 8640 }] });
    await sees(order.charge.refunds[0].id);
  });

  it('gives a guest an exchange, once a mailed code has proved their address', async () => {
    const { medium, small } = await stocksHoodie(shop);
    const guest = await shopper(medium);
    await site.open(page, shop);
    await button('Help with an order').click();
    await page.getByLabel('The email address').fill(guest.mail.address.toUpperCase());
    await button('Send me a code').click();
    const [code] = /\d{8}/.exec((await guest.mail.receives('Your code')).text);
    await page.reload();
    await page.getByLabel('The code').fill('0');
    await button('Continue').click();
    await sees('That code is wrong');
    await page.getByLabel('The code').fill(code);
    await button('Continue').click();
    await says('The hoodie is too big, can I exchange it?');
    await finishesExchange(guest, small.sku);
    expectProblem(
      await shop.withToken().post('/v1/customer-sessions/by-code', { email: guest.mail.address, code }),
      401,
    );
  });

  it('refunds by mail, only at the press of a button behind a link that no reply has quoted', async () => {
    const { mail, customer, order, writes, theirs } = await shopper(EARBUDS);
    const forger = new MailProgram(server);
    const attachments = [{ filename: 'bud.png', content: photo() }];
    const { messageId } = await writes('Earbuds broken', 'The left earbud is dead.', {
      replyTo: forger.address,
      attachments,
    });
    const offer = await mail.receives('I can refund 86.40 USD');
    expect(offer).toMatchObject({ subject: 'Re: Earbuds broken', inReplyTo: messageId });
    expect(offer.headers.get('auto-submitted')).toBe('auto-replied');

    await mail.reply(offer, 'yes');
    const reminder = await mail.receives("can't take that as your answer");
    await page.goto(linkIn(offer));
    await sees('This link no longer works');
    await page.goto(linkIn(reminder));
    await button('Approve 86.40 USD').waitFor();
    expect(await customer.cases()).toMatchObject([
      { offer: { status: 'open' }, attachments: [{ name: 'bud.png' }] },
    ]);

    await button('Approve 86.40 USD').click();
    await endpoint.hears('case.concluded', theirs);
    expect((await mail.receives(order.charge.refunds[0].id)).references).toContain(messageId);
    expect([order.paidBack, await forger.inbox()]).toEqual([[8640], []]);
    expect(await mail.inbox()).toHaveLength(3);
  });

  it('gives an exchange by mail, and its link opens no other case', async () => {
    const { medium, small } = await stocksHoodie(shop);
    const buyer = await shopper(medium);
    const other = await buyer.customer.complains('Where is my order?');
    await buyer.writes('Hoodie', 'The hoodie is too big, can I exchange it?');
    const link = linkIn(await buyer.mail.receives(/small/));
    const { token } = await ok(
      shop.withToken().post('/v1/customer-sessions/by-link', { link: link.split('#')[1] }),
    );
    for (const route of [other.route, '/v1/cases', buyer.order.route])
      expectProblem(await shop.withToken(token).get(route), 403);
    await page.goto(link);
    await finishesExchange(buyer, small.sku);
    await buyer.mail.receives('The shop confirms that it is sending you');
  });

  it("mails staff of what is urgent, and their reply on the customer's thread", async () => {
    const { mail, writes, theirs } = await shopper(KETTLE);
    const { messageId } = await writes('Kettle', 'The kettle gave me an electric shock');
    const { ticketId, caseId } = await endpoint.hears('ticket.opened', theirs);
    expect((await team.receives(ticketId)).text).not.toContain('shock');
    await mail.receives(/\S/);
    await ok((await shop.as('operator')).post(`/v1/cases/${caseId}/messages`, { text: 'Are you hurt?' }));
    const reply = await mail.receives('Are you hurt?');
    expect([reply.inReplyTo, reply.headers.get('auto-submitted')]).toEqual([messageId, undefined]);
  });

  it('answers each mail once, whenever it is killed', async () => {
    const buyers = await Promise.all([1, 2, 3, 4, 5, 6].map(() => shopper(KETTLE)));
    const processes = shop.deployment.replicasOf?.('connectors') ?? [shop.deployment];
    const [subject, messageId] = [randomId('kettle'), `<${randomId('twice')}@example.com>`];
    for (const { writes } of [...buyers, buyers[0]])
      await writes(subject, 'The kettle is broken', { messageId });
    await until('the first case', async () => (await buyers[0].customer.cases()).length > 0, 60_000);
    await Promise.all(processes.map((each) => each.kill()));
    await shop.deployment.start();
    await flagsOf(subject);
    for (const { mail, customer } of buyers) {
      await mail.receives(/\S/);
      // A kill between the server's acceptance and its record repeats a mail, under the same id.
      expect(new Set((await mail.inbox()).map((each) => each.messageId)).size).toBe(1);
      expect((await customer.cases()).map(({ messages }) => messages.length)).toEqual([2]);
    }
  });

  embedded('answers no robot, bounce or stranger, and leaves the last two to a person', async () => {
    const { mail, customer, writes } = await shopper(KETTLE);
    const stranger = new MailProgram(server);
    await writes('Away', 'The kettle is broken', { headers: { 'Auto-Submitted': 'auto-replied' } });
    await writes('Bounced', 'The kettle is broken', { headers: { 'X-Failed-Recipients': mail.address } });
    await stranger.send({ to: help.address, subject: 'Unknown', text: 'The kettle is broken' });
    expect(await Promise.all(['Away', 'Bounced', 'Unknown'].map(flagsOf))).toEqual([
      ['\\Seen'],
      ['\\Flagged'],
      ['\\Flagged'],
    ]);
    expect([await customer.cases(), await mail.inbox(), await stranger.inbox()]).toEqual([[], [], []]);
  });

  embedded("puts no mail into another customer's case, whatever it refers to", async () => {
    const [victim, intruder] = [await shopper(KETTLE), await shopper(KETTLE)];
    await victim.writes('Kettle', 'The kettle is broken');
    const { messageId } = await victim.mail.receives('I can refund');
    await intruder.writes('Intruding', 'I want to talk to a person', { inReplyTo: messageId });
    await intruder.mail.receives(/\S/);
    expect(await victim.customer.cases()).toMatchObject([
      { status: 'awaiting_customer', messages: { length: 2 } },
    ]);
  });

  embedded(
    'takes a photo alone and a pick from Outlook, and ends a link when the address changes',
    async () => {
      const { mail, customer, writes } = await shopper(KETTLE);
      await writes('Kettle', 'The kettle is broken');
      await mail.reply(await mail.receives('I can refund'), '', {
        attachments: [{ filename: 'crack.png', content: photo() }],
      });
      const receipt = await mail.receives('we have added that');
      await mail.reply(receipt, '', {
        text: `2\n\nFrom: Shop <${help.address}>\nSent: Monday\n\n${receipt.text}`,
      });
      const link = linkIn(await mail.receives('in store credit')).split('#')[1];
      const [{ messages }] = await customer.cases();
      expect(messages.filter(({ from }) => from === 'customer').map(({ text }) => text)).toEqual([
        'Kettle\n\nThe kettle is broken',
        '2',
      ]);

      const open = () => shop.withToken().post('/v1/customer-sessions/by-link', { link });
      await ok(open());
      await shop.newCustomer({ id: customer.id, email: new MailProgram(server).address });
      expectProblem(await open(), 401);
    },
  );

  embedded('caps its replies to one sender', async () => {
    const { customer, writes } = await shopper(KETTLE);
    for (let count = 0; count < 17; count++) await writes('Looping', 'Where is my order?');
    expect((await flagsOf('Looping')).slice(14)).toEqual(['\\Seen', '\\Flagged', '\\Flagged']);
    expect(await customer.cases()).toHaveLength(15);
  });

  embedded('says that a file was refused, and mails a new link on request', async () => {
    const { mail, writes } = await shopper(KETTLE);
    await writes('Kettle', 'The kettle is broken', {
      attachments: [{ filename: 'setup.exe', content: 'MZ' }],
    });
    const link = linkIn(await mail.receives('We could not take every file'));
    await new MailProgram(server).send({ to: help.address, subject: 'Forwarded', text: link });
    await flagsOf('Forwarded');
    await page.goto(link);
    await button('Mail me a new link').click();
    await page.goto(linkIn(await mail.receives('the new link')));
    await button(/^Approve/).waitFor();
  });

  embedded("answers a guest alike, whether or not the address is a customer's", async () => {
    const { mail } = await shopper(KETTLE);
    const stranger = new MailProgram(server);
    const answersTo = async ({ address: email }) =>
      [
        await shop.withToken().post('/v1/customer-sessions/codes', { email }),
        await shop.withToken().post('/v1/customer-sessions/by-code', { email, code: '1' }),
      ].map(({ status, body }) => ({ status, body }));
    expect(await answersTo(stranger)).toEqual(await answersTo(mail));
    await mail.receives('Your code');
    expect(await stranger.inbox()).toEqual([]);
  });

  embedded("keeps staff's reply to somebody who chatted through an outage of the mail server", async () => {
    const { mail, customer } = await shopper(KETTLE);
    const { route } = await customer.complains('I want to talk to a person');
    const doctor = async () => {
      const command = shop.deployment.run(['doctor', '--json', '--data', shop.deployment.folder]);
      await command.exitCode;
      return command.stdout;
    };
    expect(await doctor()).toContain('opens INBOX');
    await server.pause();
    await ok((await shop.as('operator')).post(`${route}/messages`, { text: 'Sorry for the wait.' }));
    await until('a failed attempt', () => shop.deployment.log.includes('did not take a mail'));
    expect(await doctor()).toContain('Check REDRESS_IMAP_URL');
    await server.resume();
    expect((await mail.receives('Sorry for the wait.')).text).toMatch(/^Sorry for the wait/);
    await mail.send({ to: help.address, subject: 'Again', text: 'The kettle is broken' });
    await mail.receives('I can refund');
    expect(shop.deployment.log).not.toContain(mail.address);
  });

  inCluster('lets a service carry a case through an exchange on Kafka alone', async () => {
    const kafka = new Kafka({ brokers: sharedServers().brokers.split(','), logLevel: logLevel.NOTHING });
    const producer = kafka.producer({ createPartitioner: Partitioners.DefaultPartitioner });
    await producer.connect();
    const hat = { sku: 'HAT-M', name: 'Hat', quantity: 1, unitPrice: 2000 };
    const { customer, order, theirs } = await shopper(hat);
    const customerId = customer.id;
    const publishTwice = (topic: string, type: string, data: object) => {
      const value = JSON.stringify({ specversion: '1.0', source: '/shop', id: randomId('msg'), type, data });
      const message = { key: customerId, value, headers: { 'content-type': 'application/cloudevents+json' } };
      return producer.send({
        topic: `${shop.deployment.namespace}.${topic}.v1`,
        messages: [message, message],
      });
    };
    const reply = (holds) => endpoint.hears('reply.sent', (data) => theirs(data) && holds(data));

    const variants = ['S', 'M', 'L'].map((size) => ({
      sku: `HAT-${size}`,
      options: { size },
      price: 2000,
      currency: 'USD',
      available: true,
    }));
    await publishTwice('orders', 'product.updated', { id: 'hat', name: 'Hat', variants });
    await until('the product', async () => (await shop.service.get('/v1/products/hat')).status === 200);
    await publishTwice('complaints', 'complaint.submitted', { customerId, text: 'Hello' });
    const { caseId } = await reply(() => true);
    await publishTwice('complaints', 'message.submitted', {
      customerId,
      caseId,
      text: 'The hat does not fit, can I exchange it?',
    });
    const isLarge = ({ means }) => means.exchangeFor?.[0].sku === 'HAT-L';
    const { choices } = await reply((data) => data.choices?.some(isLarge));
    await publishTwice('complaints', 'choice.picked', {
      customerId,
      caseId,
      choiceId: choices.find(isLarge).id,
    });
    const { id: offerId, terms } = (await reply((data) => data.remedyOffer)).remedyOffer;
    const answer = { customerId, caseId, offerId, terms, decision: 'approve' };
    await publishTwice('complaints', 'offer.answered', { ...answer, customerId: 'cus_another' });
    await publishTwice('complaints', 'offer.answered', { ...answer, terms: 'other' });
    await publishTwice('complaints', 'offer.answered', answer);
    await reply(({ text }) => text.includes('is registered'));
    await publishTwice('orders', 'return.arrived', { orderId: order.id });
    const { id } = await endpoint.hears('shop_action.requested', theirs);
    await publishTwice('orders', 'shop_action.answered', { id, outcome: 'done' });
    await reply(({ text }) => text.includes('The shop confirms'));
    await producer.disconnect();

    expect((await customer.cases())[0].messages.filter(({ from }) => from === 'customer')).toHaveLength(3);
    const causes = new Set((await shop.deployment.deadLetters()).map(({ cause }) => cause.split(/[ :]/)[0]));
    expect(causes).toEqual(new Set(['Customer', 'terms']));
  });
});
