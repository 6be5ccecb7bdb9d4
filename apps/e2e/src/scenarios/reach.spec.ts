// The ways in and out that need no mail server: webhooks, sessions, attachments and unverified words.
import { until } from '@redress/testing';
import { Webhook } from 'standardwebhooks';
import {
  Endpoint,
  KETTLE,
  approvesTerms,
  delivered,
  expectProblem,
  ok,
  openShop,
  pending,
  photo,
  returnRegistered,
  withConnectors,
  type Api,
} from '../driver';

const PAGE = 'https://shop.example';
const shop = withConnectors(
  openShop({
    env: { REDRESS_WEBHOOKS_ALLOW_PRIVATE: 'true', REDRESS_ALLOWED_ORIGINS: `http://other.test, ${PAGE}/` },
  }),
);
let manager: Api;

beforeAll(async () => {
  manager = await shop.as('manager');
});

describe('a webhook', () => {
  const endpoints: Endpoint[] = [];
  async function register(types?) {
    endpoints.push(await Endpoint.register(manager, types));
    return endpoints.at(-1);
  }
  const deliveryTo = ({ id: endpointId }: Endpoint, holds) =>
    until('the delivery', async () =>
      (await manager.call('GET /v1/webhook-deliveries', { query: { endpointId } })).items.find(holds),
    );
  const asksForAPerson = async () => (await shop.newCustomer()).complains('I want to talk to a person');

  afterEach(async () => {
    for (const endpoint of endpoints.splice(0)) {
      await manager.call('DELETE /v1/webhook-endpoints/{id}', { path: { id: endpoint.id } });
      await endpoint.close();
    }
  });

  it('tells of every kind of thing, signed, while another endpoint never answers', async () => {
    const [dead, live] = [await register(), await register()];
    dead.answer = () => new Promise(() => undefined);
    const customer = await shop.newCustomer();
    const [unsent, kept] = [await customer.buys(pending([KETTLE])), await customer.buys(delivered([KETTLE]))];
    await (await customer.complains({ reason: 'CANCEL', orderId: unsent.id })).approve();
    await approvesTerms(
      await customer.complains({ reason: 'DEFECTIVE', orderId: kept.id, wants: 'store_credit' }),
    );
    await customer.complains('I want to talk to a person');

    expect(await live.hears('order.cancelled')).toMatchObject({ orderId: unsent.id });
    expect(await live.hears('shop_action.requested')).toMatchObject({
      kind: 'store_credit',
      orderId: kept.id,
    });
    for (const type of ['reply.sent', 'refund.updated', 'ticket.opened', 'case.concluded'])
      await live.hears(type, ({ customerId }) => customerId === customer.id);
    for (const { body, headers } of live.calls) {
      expect(new Webhook(live.secret).verify(body, headers)).toMatchObject({ specversion: '1.0' });
      expect(headers['webhook-id']).not.toContain('.');
    }
  });

  it('follows no redirect, waits as it is told, and is sent again on request under its id', async () => {
    const [endpoint, elsewhere] = [await register(['ticket.opened']), await register(['order.cancelled'])];
    endpoint.answer = () => ({ status: 307, headers: { location: elsewhere.url, 'retry-after': '600' } });
    await asksForAPerson();
    const { id, status, attempts, nextAttemptAt } = await deliveryTo(
      endpoint,
      (each) => each.attempts.length > 0,
    );
    expect([status, attempts[0].httpStatus, elsewhere.calls]).toEqual(['pending', 307, []]);
    expect(Date.parse(nextAttemptAt) - Date.parse(attempts[0].at)).toBe(600_000);

    endpoint.answer = () => ({ status: 204 });
    await ok(manager.post(`/v1/webhook-deliveries/${id}/attempts`, {}));
    await deliveryTo(endpoint, (each) => each.status === 'delivered');
    expect(endpoint.calls.map(({ headers }) => headers['webhook-id'])).toEqual([id, id]);
  });

  it('is followed by no other while its endpoint has asked for a rest', async () => {
    const [tired, lively] = [await register(), await register()];
    tired.answer = () => ({ status: 429, headers: { 'retry-after': '600' } });
    const { customerId } = (await asksForAPerson()).seen;
    await lively.hears('case.concluded', (data) => data.customerId === customerId);
    await deliveryTo(tired, ({ attempts }) => attempts.length > 0);
    expect(tired.calls.filter(({ body }) => body.includes(customerId)).length).toBeLessThanOrEqual(1);
  });

  it('that failed is tried again after a kill', async () => {
    const endpoint = await register(['ticket.opened']);
    endpoint.answer = () => ({ lost: true });
    await asksForAPerson();
    await deliveryTo(endpoint, ({ attempts }) => attempts[0]?.error?.includes('ECONNRESET'));
    const processes = shop.deployment.replicasOf?.('connectors') ?? [shop.deployment];
    await Promise.all(processes.map((each) => each.kill()));
    endpoint.answer = () => ({});
    await shop.deployment.start();
    await deliveryTo(endpoint, ({ status }) => status === 'delivered');
  });

  it('switches off an endpoint that is gone, and signs with both secrets after a rotation', async () => {
    const endpoint = await register(['ticket.opened']);
    const { secret } = await manager.call('POST /v1/webhook-endpoints/{id}/secrets', {
      path: { id: endpoint.id },
    });
    endpoint.answer = () => ({ status: 410 });
    await asksForAPerson();
    await until(
      'the switch',
      async () => !(await manager.call('GET /v1/webhook-endpoints', {})).items[0].enabled,
    );
    const [{ body, headers }] = endpoint.calls;
    for (const each of [secret, endpoint.secret])
      expect(() => new Webhook(each).verify(body, headers)).not.toThrow();
    expect(JSON.stringify(await ok(manager.get('/v1/webhook-endpoints')))).not.toContain('whsec_');
  });

  it('is erased with its customer', async () => {
    const endpoint = await register(['ticket.opened']);
    const { customerId } = (await asksForAPerson()).seen;
    const { id } = await deliveryTo(endpoint, ({ status }) => status === 'delivered');
    await ok(manager.post('/v1/erasures', { customerId }));
    const resend = () => manager.post(`/v1/webhook-deliveries/${id}/attempts`, {});
    await until('a refusal', async () => (await resend()).body.code === 'customer_erased');
  });

  it.each([
    [{ url: 'ftp://127.0.0.1/' }, 'url'],
    [{ url: 'http://me:secret@127.0.0.1/' }, 'url'],
    [{ url: 'http://127.0.0.1/', types: ['refund.update'] }, 'types'],
    [{ url: 'http://127.0.0.1/', types: [] }, 'types'],
    [{ url: 'http://127.0.0.1/', type: 'reply.sent' }, 'type'],
  ])('endpoint %j is refused', async (body, field) =>
    expectProblem(await manager.post('/v1/webhook-endpoints', body), 400, field),
  );
});

describe('a session', () => {
  it("opens its own customer's records, in each service, and nobody else's", async () => {
    const [mine, theirs] = [await shop.earbudsOnOffer(), await shop.earbudsOnOffer()];
    const { token } = await shop.service.call('POST /v1/customer-sessions', {
      body: { customerId: mine.customer.id },
    });
    const session = shop.withToken(token);
    await Promise.all([ok(session.get(mine.conversation.route)), ok(session.get(mine.order.route))]);
    expectProblem(await session.get(theirs.conversation.route), 404);
    expectProblem(await session.get('/v1/tickets'), 403);
    expectProblem(await session.post('/v1/customer-sessions', { customerId: theirs.customer.id }), 403);
    expectProblem(
      await shop.service.post('/v1/customer-sessions', { customerId: 'kim', role: 'manager' }),
      400,
      'role',
    );
  });

  it('is answered for an allowed page only, in an event stream and in a refusal too', async () => {
    const { customer, conversation } = await shop.earbudsOnOffer();
    const allowed = async (route: string, origin: string) =>
      (await customer.api.send('GET', route, undefined, { origin })).headers.get(
        'access-control-allow-origin',
      );
    for (const route of [conversation.route, `${conversation.route}/events`, '/v1/tickets'])
      expect([await allowed(route, PAGE), await allowed(route, `${PAGE}.test`)]).toEqual([PAGE, null]);
  });

  it('is for nobody by an address that two buyers share', async () => {
    const email = 'shared@example.com';
    // A look-up that takes over two seconds is answered with 503.
    const isOwnedBy = async (id?: string) => {
      const { status, body } = await shop.service.post('/v1/operations/address-lookups', { email });
      return status < 300 && body.customerId === id;
    };
    const [first, second] = [await shop.newCustomer({ email }), await shop.newCustomer({ email })];
    await first.buys(delivered([KETTLE]));
    await until('the one buyer', () => isOwnedBy(first.id));
    await second.buys(delivered([KETTLE]));
    await until('no owner', () => isOwnedBy(undefined));
  });

  it('cannot be had by a guest where no mail is set up', async () =>
    expectProblem(
      await shop.withToken().post('/v1/customer-sessions/codes', { email: 'ines@example.com' }),
      409,
    ));
});

describe('an attachment', () => {
  it('is kept once, named for its content, downloaded by its owner and staff, and erased', async () => {
    const { customer, conversation } = await shop.earbudsOnOffer();
    const { id } = conversation.seen;
    const content = photo('x'.repeat(2_000_000));
    const file = await customer.api.attach(id, content, '..\\folder/left\u202E bud.html');
    expect(file).toMatchObject({ name: 'left bud.png', mediaType: 'image/png', bytes: content.length });
    await customer.api.attach(id, content);
    expect(await conversation.read()).toMatchObject({ attachments: [file], status: 'awaiting_customer' });

    const { headers, content: stored } = await shop.auditor.download(id, file.id);
    expect(stored.equals(content)).toBe(true);
    expect(headers).toMatchObject({
      'content-disposition': 'attachment',
      'x-content-type-options': 'nosniff',
    });
    const stranger = (await shop.newCustomer()).api;
    await expect(stranger.download(id, file.id)).rejects.toMatchObject({ status: 404 });
    await expect(stranger.attach(id, photo())).rejects.toMatchObject({ status: 404 });

    await ok(manager.post('/v1/erasures', { customerId: customer.id }));
    await until(
      'the erasure',
      async () => (await manager.get(`${conversation.route}/attachments/${file.id}`)).status === 410,
    );
    expect((await conversation.read()).attachments[0].name).toBe('[erased]');
  });

  it('is refused for its type, its size or its number', async () => {
    const { customer, conversation } = await shop.earbudsOnOffer();
    const refusal = (content) =>
      customer.api.attach(conversation.seen.id, content, 'photo.png').catch(({ status }) => status);
    for (const content of ['', '<svg xmlns="http://www.w3.org/2000/svg"/>', '<html>', 'MZ\0\0'])
      expect(await refusal(content)).toBe(415);
    expect(await refusal(photo('x'.repeat(10 * 2 ** 20)))).toBe(413);
    for (let count = 0; count < 20; count++)
      await customer.api.attach(conversation.seen.id, photo(String(count)));
    expect(await refusal(photo('one more'))).toBe(409);
  });
});

describe('unverified words', () => {
  const write = (customer, { route }, text: string) =>
    ok(customer.api.post(`${route}/messages`, { text, unverified: true }));

  it.each([[['yes', 'yes please']], [['no']], [['maybe', 'yes']]])('answer no offer: %j', async (texts) => {
    const { customer, order, conversation } = await shop.earbudsOnOffer();
    for (const text of texts) {
      await write(customer, conversation, text);
      await conversation.answered();
    }
    expect(conversation.lastReply).toContain("can't take that as your answer");
    expect([conversation.offer.status, order.paidBack]).toEqual(['open', []]);
    expect(conversation.seen.messages.filter(({ unverified }) => unverified)).toHaveLength(texts.length);
  });

  it('withdraw nothing, and bring a person', async () => {
    const customer = await shop.newCustomer();
    const { id: orderId } = await customer.buys(delivered([KETTLE]));
    const conversation = await customer.complains({ reason: 'CHANGED_MIND', orderId });
    await conversation.approve();
    await returnRegistered(conversation);
    expect(await write(customer, conversation, 'cancel the return')).toMatchObject({
      status: 'handed_off',
      offer: { status: 'approved' },
    });
  });
});
