import {
  Conversation,
  Staff,
  expectProblem,
  ok,
  openShop,
  path,
  replacedPuzzle,
  type Case,
  type Page,
} from '../driver';

const shop = openShop();

const KEY = { 'idempotency-key': 'one-key' };

describe('an Idempotency-Key', () => {
  it('opens one case, however often the request is sent', async () => {
    const customer = await shop.newCustomer();
    const open = () => ok(customer.api.post<Case>('/v1/cases', { text: 'refund my order' }, KEY));
    const answers = [...(await Promise.all([open(), open(), open()])), await open()];
    expect(new Set(answers.map(({ id }) => id)).size).toBe(1);
    expect(await customer.cases()).toHaveLength(1);
    const { seen } = await new Conversation(customer.api, answers[0]).answered();
    expect(seen.messages.filter(({ from }) => from === 'customer')).toHaveLength(1);
  });

  it('is refused with another body', async () => {
    const customer = await shop.newCustomer();
    await ok(customer.api.post('/v1/cases', { text: 'refund my order' }, KEY));
    expectProblem(await customer.api.post('/v1/cases', { text: 'something else' }, KEY), 422);
    expect(await customer.cases()).toHaveLength(1);
  });

  it('adds a message once', async () => {
    const { customer, conversation } = await shop.earbudsOnOffer();
    const send = (text: string) => customer.api.post(`${conversation.route}/messages`, { text }, KEY);
    await ok(send('maybe'));
    await ok(send('maybe'));
    expectProblem(await send('yes'), 422);
    await conversation.answered();
    expect(conversation.seen.messages.filter(({ text }) => text === 'maybe')).toHaveLength(1);
  });

  it('belongs to its caller', async () => {
    const customers = [await shop.newCustomer(), await shop.newCustomer()];
    const [first, second] = await Promise.all(
      customers.map(({ api }) => ok(api.post('/v1/cases', { text: 'hi' }, KEY))),
    );
    expect(first.id).not.toBe(second.id);
  });

  it('belongs to its URL, even where two URLs lead to one stream', async () => {
    const [customer, manager] = [await shop.newCustomer(), await Staff.signIn(shop, 'manager')];
    const refuseAnother = async () => {
      const order = await customer.buys(replacedPuzzle());
      const conversation = await customer.complains({ reason: 'REPLACEMENT_LOST', orderId: order.id });
      const { id } = await manager.exceptionOf(conversation);
      return ok(
        manager.api.post(path`/v1/exceptions/${id}/decision`, { decision: 'refuse', note: 'No.' }, KEY),
      );
    };
    expect([await refuseAnother(), await refuseAnother()]).toMatchObject([
      { status: 'refused' },
      { status: 'refused' },
    ]);
  });
});

describe('a list', () => {
  it('gives every item once, a page at a time', async () => {
    const customer = await shop.newCustomer();
    const opened = await Promise.all(Array.from({ length: 5 }, () => customer.complains('refund my order')));
    expect(await customer.cases()).toHaveLength(5);

    const pages = [await ok(customer.api.get<Page<Case>>('/v1/cases?limit=2'))];
    for (let next = pages[0].next; next; next = pages.at(-1)?.next) {
      pages.push(await ok(customer.api.get<Page<Case>>(path`/v1/cases?limit=2&cursor=${next}`)));
    }
    expect(pages.map(({ items }) => items.length)).toEqual([2, 2, 1]);
    const listed = pages.flatMap(({ items }) => items.map(({ id }) => id));
    expect(listed.sort()).toEqual(opened.map(({ seen }) => seen.id).sort());
  });

  it.each([
    ['limit=0', 'limit'],
    ['limit=many', 'limit'],
    ['cursor=nonsense', 'cursor'],
  ])('refuses %s', async (query, field) => {
    expectProblem(await shop.auditor.get(`/v1/refunds?${query}`), 400, field);
  });
});

describe('a customer who floods it', () => {
  it('is told how long to wait, can still read, and holds up nobody else', async () => {
    const [flooder, other] = [await shop.newCustomer(), await shop.newCustomer()];
    let answer;
    for (let sent = 0; sent < 300 && answer?.status !== 429; sent++)
      answer = await flooder.api.post('/v1/cases', {});
    expectProblem(answer, 429);
    expect(Number(answer.headers.get('retry-after'))).toBeGreaterThan(0);
    expect(await flooder.cases()).toEqual([]);
    await ok(other.api.post('/v1/cases', { text: 'hello' }));
  });
});

describe('without a token', () => {
  it.each(['/health/live', '/health/ready'])('%s answers', async (route) => {
    expect(await ok(shop.withToken().get(route))).toEqual({ status: 'ok' });
  });

  it('an unknown route is a problem document', async () => {
    expectProblem(await shop.withToken().get('/v1/nothing'), 404);
  });
});
