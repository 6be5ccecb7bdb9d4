// A support team's everyday work, through the API.
import { randomId } from '@redress/contracts';
import { until } from '@redress/testing';
import {
  ADDRESS,
  CABLE,
  KETTLE,
  Staff,
  delivered,
  expectProblem,
  ok,
  openShop,
  path,
  replacedPuzzle,
  returnRegistered,
  withConsole,
} from '../driver';

const shop = withConsole(openShop());
let manager: Staff, lee: Staff, sam: Staff;

beforeAll(async () => {
  manager = await Staff.signIn(shop, 'manager', 'kim');
  [lee, sam] = [await Staff.signIn(shop, 'operator', 'lee'), await Staff.signIn(shop, 'operator', 'sam')];
});

const search = (q: string) =>
  until('the search to catch up', async () => {
    const found = await lee.api.call('GET /v1/operations/search', { query: { q } });
    return found.catchingUp ? undefined : found;
  });
const finds = (q: string, caseId: string) =>
  until(`a match for ${q}`, async () => (await search(q)).items.find((hit) => hit.caseId === caseId));
const ticketNamed = (id: string) => lee.api.call('GET /v1/tickets/{id}', { path: { id } });

async function handedOff(draft = delivered([KETTLE])) {
  const customer = await shop.newCustomer();
  const order = await customer.buys(draft);
  const conversation = await customer.complains('I want to talk to a person');
  const { id } = await lee.ticketOf(conversation);
  return { customer, order, conversation, id, route: path`/v1/tickets/${id}` };
}

const staffOffersOn = (id: string, statuses: string[]) =>
  until(`offers that are ${statuses}`, async () => {
    const { staffOffers } = await ticketNamed(id);
    return String(staffOffers.map(({ status }) => status)) === String(statuses) && staffOffers;
  });

describe('search', () => {
  it('finds a case by a name, an address, its order, its return number and its ids', async () => {
    const customer = await shop.newCustomer({ name: 'Søren O’Đurić', email: 'Soren.D@example.org' });
    const orderId = `#${randomId('W').toUpperCase()}`;
    const order = await customer.buys(delivered([KETTLE]), { orderId });
    const other = await customer.reportsDefect(await customer.buys(delivered([CABLE])));
    const conversation = await customer.complains({ reason: 'CHANGED_MIND', orderId });
    await conversation.approve();
    await returnRegistered(conversation);
    const { id, offers } = conversation.seen;
    const typed = [
      ' oduric  SOREN',
      'Søren <soren.d@EXAMPLE.org>',
      orderId.slice(1).toLowerCase(),
      offers[0].returnNumber.toLowerCase(),
    ];
    for (const q of [...typed, id, customer.id, order.charge.id])
      expect(await finds(q, id)).toMatchObject({ customerId: customer.id, orderId });
    expect((await search(orderId)).items.map(({ caseId }) => caseId)).not.toContain(other.seen.id);
    expect(await search('%_" or 1=1 \u0000')).toMatchObject({ items: [], customers: [] });
  });

  it('finds a return whose case has closed', async () => {
    const customer = await shop.newCustomer();
    const { id: orderId } = await customer.buys(delivered([KETTLE]));
    const conversation = await customer.complains({ reason: 'CHANGED_MIND', orderId });
    await conversation.approve();
    await returnRegistered(conversation);
    const [{ id: offerId, returnNumber }] = conversation.seen.offers;
    await ok(lee.api.post(`${conversation.route}/withdrawals`, { offerId }));
    await conversation.becomes('resolved');
    expect(await finds(returnNumber, conversation.seen.id)).toMatchObject({ orderId });
  });

  it('finds a ticket, and a customer who has no case', async () => {
    const { id, conversation } = await handedOff();
    await finds(id, conversation.seen.id);
    const customer = await shop.newCustomer({ name: 'Quill Nocase' });
    expect(await search('nocas')).toMatchObject({
      items: [],
      customers: [{ id: customer.id, name: 'Quill Nocase' }],
    });
  });
});

describe("a customer's records", () => {
  it('list every order, where a ticket holds only five', async () => {
    const customer = await shop.newCustomer();
    for (let i = 0; i < 7; i += 1) await customer.buys(delivered([CABLE]));
    for (const kind of ['orders', 'payments'])
      await until(
        `seven ${kind}`,
        async () =>
          (await ok(lee.api.get(`/v1/operations/customers/${customer.id}/${kind}`))).items.length === 7,
      );
  });

  it('are exported readably, and then erased by every service and from the search', async () => {
    const customer = await shop.newCustomer({ name: 'Vesna Forgetme', address: ADDRESS });
    const order = await customer.buys({ ...delivered([KETTLE]), shippingAddress: ADDRESS });
    const conversation = await customer.complains('my kettle is broken');
    await ok(lee.api.post(`${conversation.route}/messages`, { text: 'A regular.', internal: true }));
    const route = `/v1/operations/customers/${customer.id}`;
    const personal = ['Vesna Forgetme', '12 Mill Lane', 'my kettle is broken', 'A regular.', 'Web order'];
    const exported = await ok(manager.api.get(`${route}/export`));
    for (const text of [...personal, `Order ${order.id}`, '42.40 USD']) expect(exported).toContain(text);
    await finds('forgetme', conversation.seen.id);

    await ok(manager.api.post('/v1/erasures', { customerId: customer.id }));
    const { erasure } = await until('every service to erase', async () => {
      const profile = await ok(lee.api.get(`${route}/profile`));
      return profile.erasure.awaited.length === 0 && profile;
    });
    expect(erasure.by).toBe('manager:kim');
    const afterwards = await ok(manager.api.get(`${route}/export`));
    for (const text of personal) expect(afterwards).not.toContain(text);
    expect(afterwards).toContain('42.40 USD');
    expect(await search('forgetme')).toMatchObject({ items: [], customers: [] });
  });
});

it("opens a case for someone who phoned, in staff's words, and leaves consent to the customer", async () => {
  const customer = await shop.newCustomer();
  const order = await customer.buys(delivered([KETTLE]));
  const body = { customerId: customer.id, note: 'yes, refund the kettle' };
  expectProblem(await lee.api.post('/v1/tickets', { ...body, amount: 1 }), 400, 'amount');
  const ticket = await lee.api.call('POST /v1/tickets', { body });
  expect(ticket).toMatchObject({ cause: 'opened_by_staff', assignee: 'lee' });
  expect(await customer.cases()).toMatchObject([{ messages: [], status: 'handed_off' }]);

  await ok(lee.api.post(`/v1/tickets/${ticket.id}/offers`, { reason: 'DEFECTIVE', orderId: order.id }));
  const { offer } = await until('the offer', async () => (await customer.cases()).find((each) => each.offer));
  const route = `/v1/cases/${ticket.caseId}`;
  const approval = {
    offerId: offer.id,
    decision: 'approve',
    orderId: order.id,
    amount: 4240,
    currency: 'USD',
  };
  expectProblem(await lee.api.post(`${route}/consent`, approval), 403);
  await ok(customer.api.post(`${route}/consent`, approval));
  await order.becomes('REFUNDED');
});

describe('a shared queue', () => {
  it('keeps a note from the customer, who can write none', async () => {
    const { customer, conversation } = await handedOff();
    const route = `${conversation.route}/messages`;
    const { desk } = await ok(lee.api.post(route, { text: 'Third claim.', internal: true }));
    expect(desk.notes).toMatchObject([{ text: 'Third claim.', by: 'operator:lee' }]);
    for (const read of [conversation.route, route, '/v1/cases'])
      expect(JSON.stringify(await ok(customer.api.get(read)))).not.toMatch(/Third claim|desk/);
    expectProblem(await customer.api.post(route, { text: 'Hi', internal: true }), 403);
  });

  it('assigns a ticket, and filters by assignee and topic past pages with no match', async () => {
    const [first, second] = [await handedOff(), await handedOff()];
    const assignee = randomId('ana');
    await ok(lee.api.put(`${second.route}/assignee`, { assignee: `${assignee} ` }));
    const listed = async (query) =>
      (await lee.api.call('GET /v1/tickets', { query: { status: 'open', limit: 200, ...query } })).items.map(
        ({ id }) => id,
      );
    expect(await listed({ assignee, limit: 5 })).toEqual([second.id]);
    expect(await listed({ assigned: 'false', topic: (await ticketNamed(first.id)).topic })).toContain(
      first.id,
    );
    expect(await listed({ assigned: 'false' })).not.toContain(second.id);
    expect(await listed({ topic: 'subscription' })).not.toContain(first.id);
  });

  it("refuses an action that has not seen a colleague's", async () => {
    const { conversation, order, route } = await handedOff();
    await ok(sam.api.post(`${conversation.route}/messages?seen=0`, { text: 'Sam here.' }));
    await ok(sam.api.post(`${conversation.route}/messages?seen=0`, { text: 'One moment.' }));
    for (const [target, body] of [
      [`${conversation.route}/messages`, { text: 'Lee here.' }],
      [`${route}/offers`, { reason: 'DEFECTIVE', orderId: order.id }],
      [`${route}/close`, {}],
    ])
      expect((await lee.api.post(`${target}?seen=1`, body)).body).toMatchObject({
        code: 'colleague_acted',
        detail: expect.stringContaining('sam has just replied'),
      });
    await ok(lee.api.post(`${route}/close?seen=2`, {}));
  });

  it('keeps both notes when two close a ticket at once', async () => {
    const { conversation, route } = await handedOff();
    await Promise.all([lee, sam].map(({ api }, i) => ok(api.post(`${route}/close`, { note: `Note ${i}` }))));
    const { closed } = await ok(lee.api.get(route));
    const { desk } = await ok(lee.api.get(conversation.route));
    expect([closed.note, ...desk.notes.map(({ text }) => text)].sort()).toEqual(['Note 0', 'Note 1']);
  });

  it('gives staff the answer to what they ask on a resolved case', async () => {
    const customer = await shop.newCustomer();
    const conversation = await customer.isRefunded(await customer.buys(delivered([KETTLE])));
    await ok(lee.api.post(`${conversation.route}/messages`, { text: 'Would you like a voucher too?' }));
    await conversation.say('yes');
    const ticket = await lee.ticketOf(conversation);
    expect(ticket).toMatchObject({ cause: 'replied_to_staff', customerSaid: 'yes', answered: false });
    // The refund that was paid is not what the ticket is about.
    expect(ticket.offer).toBeUndefined();
  });

  it('gives staff the answer to what they asked as they closed a ticket', async () => {
    const { conversation, route } = await handedOff();
    await ok(lee.api.post(`${conversation.route}/messages`, { text: 'Would you like a voucher too?' }));
    await ok(lee.api.post(`${route}/close`, {}));
    await conversation.say('yes');
    expect(conversation.seen.tickets.map(({ cause }) => cause)).toEqual([
      'customer_asked',
      'replied_to_staff',
    ]);
  });

  it('opens one ticket for an answer to staff that is also an unclear withdrawal', async () => {
    const customer = await shop.newCustomer();
    const { id: orderId } = await customer.buys(delivered([KETTLE]));
    const conversation = await customer.complains({ reason: 'CHANGED_MIND', orderId });
    await conversation.approve();
    await returnRegistered(conversation);
    await ok(lee.api.post(`${conversation.route}/messages`, { text: 'Is the label clear?' }));
    await conversation.say('cancel the return for order 99999');
    expect(conversation.seen.tickets.map(({ cause }) => cause)).toEqual(['needs_review']);
  });

  it('tells the customer and the ticket that asking for a person closed the offer', async () => {
    const { conversation } = await shop.earbudsOnOffer();
    await conversation.say('I want to talk to a person');
    expect(conversation.lastReply).toMatch(/86\.40 USD .* is closed/);
    expect(await lee.ticketOf(conversation)).toMatchObject({
      offer: { amount: 8640 },
      offerStatus: 'set_aside',
    });
  });
});

describe('a staff offer', () => {
  it('is priced beforehand as it is then made, and nothing is sent by that', async () => {
    const { customer, conversation, order, id } = await handedOff(delivered([{ ...CABLE, quantity: 3 }]));
    const claim = {
      reason: 'DEFECTIVE',
      orderId: order.id,
      items: [{ sku: CABLE.sku, quantity: 1 }],
    } as const;
    const price = (change = {}) =>
      lee.api.call('POST /v1/rulebooks/current/estimates', {
        body: { ...claim, ...change, customerId: customer.id },
      });
    const { offer, grounds } = await price();
    expect([offer.amount, grounds, (await conversation.read()).offers]).toEqual([CABLE.unitPrice, [], []]);
    expect((await price({ orderId: 'nobodys' })).denial.code).toBe('order_not_found');
    await ok(lee.offers(conversation, claim));
    expect((await staffOffersOn(id, ['open']))[0].offer.amount).toBe(offer.amount);
  });

  it('is made once by a double click, and opens no second ticket when it is declined', async () => {
    const { conversation, order, id, route } = await handedOff();
    const click = () => ok(lee.api.post(`${route}/offers`, { reason: 'DEFECTIVE', orderId: order.id }));
    await Promise.all([click(), click()]);
    await conversation.until('the offer', ({ offer }) => offer);
    await click();
    await conversation.decline();
    await staffOffersOn(id, ['declined']);
    expect((await conversation.read()).tickets).toHaveLength(1);
  });

  it('shows that it waits for a manager, and that a second one replaced it', async () => {
    const { customer, conversation, order, id } = await handedOff(replacedPuzzle());
    await ok(lee.offers(conversation, { reason: 'REPLACEMENT_LOST', orderId: order.id }));
    await staffOffersOn(id, ['awaiting_exception']);
    const exception = await manager.exceptionOf(conversation);
    await ok(
      lee.offers(conversation, {
        reason: 'DEFECTIVE',
        orderId: (await customer.buys(delivered([KETTLE]))).id,
      }),
    );
    await staffOffersOn(id, ['superseded', 'open']);
    expect(await manager.exception(exception.id)).toMatchObject({ status: 'void', voidCause: 'superseded' });
  });

  it('can make good a withdrawn return that came all the same, outside the window', async () => {
    const customer = await shop.newCustomer();
    const order = await customer.buys(delivered([KETTLE]));
    const conversation = await customer.complains({ reason: 'CHANGED_MIND', orderId: order.id });
    await conversation.approve();
    await returnRegistered(conversation);
    await ok(lee.api.post(`${conversation.route}/withdrawals`, { offerId: conversation.offer.id }));
    await conversation.until('the closed return', ({ offers }) => offers[0].returnClosed);
    await manager.publishes(({ rules }) => ({ rules: { ...rules, CHANGED_MIND: { windowDays: 0 } } }));
    await order.returnArrives();
    await ok(lee.offers(conversation, { reason: 'CHANGED_MIND', orderId: order.id, waiveWindow: true }));
    await manager.grants(conversation);
    expect([conversation.seen.offers[0].returnClosed, conversation.offer.returnRequired]).toEqual([
      undefined,
      false,
    ]);
    await conversation.approve();
    await order.becomes('PARTIALLY_REFUNDED');
    await manager.publishes(() => ({}));
  });
});

describe('an exception', () => {
  const claimOn = (customer, order) => customer.complains({ reason: 'REPLACEMENT_LOST', orderId: order.id });

  it('is void once another on its order is paid, and its customer is promised nothing', async () => {
    const customer = await shop.newCustomer();
    const order = await customer.buys(replacedPuzzle());
    const [first, second] = [await claimOn(customer, order), await claimOn(customer, order)];
    const { id } = await manager.exceptionOf(second);
    await manager.grants(first);
    await first.approve();
    await order.becomes('REFUNDED');
    expectProblem(
      await manager.api.post(`/v1/exceptions/${id}/decision`, { decision: 'grant', note: '' }),
      409,
    );
    await second.becomes('resolved');
    expect(second.replies.join()).not.toContain('46.00');
  });

  it('that was granted is closed once another on its order is paid', async () => {
    const customer = await shop.newCustomer();
    const order = await customer.buys(replacedPuzzle());
    const [first, second] = [await claimOn(customer, order), await claimOn(customer, order)];
    for (const conversation of [first, second]) await manager.grants(conversation);
    await first.approve();
    await second.until('the offer to close', ({ offers }) => offers[0].status === 'closed');
    await order.becomes('REFUNDED');
  });

  it('that goes stale while a person holds the case gets a ticket', async () => {
    const customer = await shop.newCustomer();
    const order = await customer.buys(replacedPuzzle());
    const conversation = await claimOn(customer, order);
    await ok(lee.api.post(`${conversation.route}/messages`, { text: 'We are looking into it.' }));
    await conversation.say('thanks');
    await order.put({ shipments: replacedPuzzle('delivered').shipments });
    await manager.decides(conversation, 'grant');
    await conversation.until('a second ticket', ({ tickets }) => tickets[1]?.cause === 'needs_review');
  });

  it('cannot be granted once its order has changed', async () => {
    const customer = await shop.newCustomer();
    const order = await customer.buys(replacedPuzzle());
    const conversation = await claimOn(customer, order);
    await order.put({ shipments: replacedPuzzle('delivered').shipments });
    expect((await manager.decides(conversation, 'grant')).body.detail).toContain('have changed');
  });

  it('shows who refused an earlier one on its order, and why', async () => {
    const customer = await shop.newCustomer();
    const order = await customer.buys(replacedPuzzle());
    const first = await claimOn(customer, order);
    await ok(manager.decides(first, 'refuse'));
    const decision = { by: 'manager:kim', note: 'I read the evidence.' };
    expect(await manager.exceptionOf(await claimOn(customer, order))).toMatchObject({ refusals: [decision] });
    const query = { customerId: customer.id, caseId: first.seen.id };
    expect((await lee.api.call('GET /v1/exceptions', { query })).items).toMatchObject([{ decision }]);
  });
});

describe('a request', () => {
  it('on a released route has its unknown fields named, and is obeyed otherwise', async () => {
    const profile = {
      name: 'A',
      email: 'a@example.com',
      address: { ...ADDRESS, floor: 2 },
      'vip\r\n☃': true,
    };
    const { status, headers } = await shop.service.put(`/v1/customers/${randomId('cus')}`, profile);
    expect([status, headers.get('redress-ignored-fields')]).toEqual([
      200,
      'address.floor, vip%0D%0A%E2%98%83',
    ]);
    expect(
      (await lee.api.get('/v1/cases?limit=1&stauts=working')).headers.get('redress-ignored-fields'),
    ).toBe('stauts');
    expect((await lee.api.get('/v1/cases?limit=1')).headers.has('redress-ignored-fields')).toBe(false);
  });

  it('for an offer is refused an amount that the rulebook would not use', async () => {
    const { order, route } = await handedOff();
    expectProblem(
      await lee.api.post(`${route}/offers`, { reason: 'DEFECTIVE', orderId: order.id, amount: 4000 }),
      400,
      'amount',
    );
  });

  it('with blank text is told so plainly', async () => {
    const { conversation } = await handedOff();
    expect((await lee.api.post(`${conversation.route}/messages`, { text: ' ' })).body.detail).toBe(
      'text must not be blank',
    );
  });

  it("for a direction is refused if it would undo a colleague's", async () => {
    const route = `/v1/directions/${randomId('key')}`;
    const direction = (mission) => ({ mission, principles: [], declaration: '', note: '', replaces: 0 });
    await ok(lee.api.put(route, direction('Be kind.')));
    expect((await sam.api.put(route, direction('Be quick.'))).body.code).toBe('direction_changed');
  });
});

it("revokes a person's tokens in every service, and nobody else's", async () => {
  const sub = randomId('leaver');
  const [leaver, namesake] = [await shop.as('operator', sub), await shop.as('customer', sub)];
  await ok(leaver.get('/v1/tickets?limit=1'));
  await ok(manager.api.post('/v1/revocations', { sub: sub.toUpperCase() }));
  for (const route of [
    '/v1/tickets',
    '/v1/shop-actions',
    '/v1/rulebooks',
    '/v1/refunds',
    '/v1/operations/shop',
  ])
    await until(`a refusal on ${route}`, async () =>
      (await leaver.get(route)).body.detail?.includes('revoked'),
    );
  await Promise.all([ok(namesake.get('/v1/cases')), ok(lee.api.get('/v1/tickets?limit=1'))]);
  await until(
    'a new token to work',
    async () => (await (await shop.as('operator', sub)).get('/v1/revocations')).status === 200,
  );
});
