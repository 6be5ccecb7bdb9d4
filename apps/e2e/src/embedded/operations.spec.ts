import { callsTool, toolResultsIn, until } from '@redress/testing';
import { EARBUDS, Staff, delivered, expectProblem, ok, openEmbeddedShop } from '../driver';

const shop = openEmbeddedShop({ planner: 'model' });

const COMPLAINT = '=the left earbud is dead';
const read = (route) => ok(shop.auditor.get(`/v1/operations/${route}`));
const post = (route, body) => shop.auditor.post(`/v1/operations/${route}`, body);

let order, caseId, everything, ofAnotherCase, asCustomer;

beforeAll(async () => {
  await (await Staff.signIn(shop, 'manager')).publishes(() => ({ caps: { perDay: { USD: 100_000 } } }));
  const customer = await shop.newCustomer({ name: 'Ines Okafor' });
  order = await customer.buys(delivered([EARBUDS]));
  everything = await shop.auditor.listen('/v1/operations/events', 'event');
  ofAnotherCase = await shop.auditor.listen('/v1/operations/events?caseId=another', 'event');
  shop.model.script(callsTool('check_refund_policy', { reason: 'DEFECTIVE', orderId: order.id }), (request) =>
    callsTool('propose_refund', { quoteId: /\bq\w*_[0-9a-f]{24}\b/.exec(toolResultsIn(request).at(-1))[0] }),
  );
  const conversation = await customer.complains(COMPLAINT);
  caseId = conversation.seen.id;
  asCustomer = await customer.api.listen(`${conversation.route}/events`, 'case');
  await conversation.approve();
  await order.becomes('REFUNDED');
  await conversation.becomes('resolved');
});
afterAll(() => [everything, ofAnotherCase, asCustomer].forEach((stream) => stream?.close()));

it("streams a case to its customer's own client, at once and on each change", async () => {
  await until('the receipt', () => asCustomer.heard.at(-1)?.status === 'resolved');
  expect(asCustomer.heard[0]).toMatchObject({ status: 'awaiting_customer', offer: { amount: 8640 } });
  const { desk, ...shared } = await ok(shop.auditor.get(`/v1/cases/${caseId}`));
  expect([asCustomer.heard.at(-1), desk]).toEqual([shared, expect.any(Object)]);
});

it("tells staff of each of the timeline's events once, without anybody's words", async () => {
  const idsOf = (events) => events.flatMap((event) => (event.caseId === caseId ? event.id : [])).sort();
  await until('the stream and the timeline to agree', async () => {
    const { entries } = await read(`cases/${caseId}/timeline`);
    return idsOf(entries).join() === idsOf(everything.heard).join();
  });
  expect(new Set(everything.heard.map(({ service }) => service)).size).toBe(5);
  expect(JSON.stringify(everything.heard)).not.toMatch(/earbud is dead|Okafor/);
  expect(ofAnotherCase.heard).toEqual([]);
});

it('shows a case across the services, with its tool calls, model calls and versions', async () => {
  const { entries, totals, customerName } = await read(`cases/${caseId}/timeline`);
  const first = (type) => entries.find((entry) => entry.type === type);
  expect(entries.map(({ type }) => type).join()).toMatch(
    /CaseOpened.*QuoteIssued.*ConsentGiven.*AllowanceTaken.*RefundAccepted.*RefundApplied/,
  );
  expect(customerName).toBe('Ines Okafor');
  expect(first('MessageAdded').words).toBe(COMPLAINT);
  expect(first('QuoteIssued')).toMatchObject({ rulebookVersion: 2, latencyMs: expect.any(Number) });
  expect(first('StepTaken').step).toMatchObject({
    planner: 'model',
    tools: [{ tool: 'check_refund_policy', arguments: expect.stringContaining(order.id) }],
    usage: { promptId: expect.any(String) },
    direction: { version: 0 },
  });
  expect(totals).toMatchObject({ events: entries.length, modelCalls: 2, toolCalls: 2 });
  expectProblem(await shop.auditor.get('/v1/operations/cases/none/timeline'), 404);
});

it('counts the refund as a verified resolution, however often it is asked', async () => {
  const overview = await until('the overview to catch up', () =>
    read('overview?days=7').then((answer) => answer.catchingUp === false && answer),
  );
  expect(overview).toMatchObject({
    cases: { opened: 1, verified: 1, unverified: 0, open: 0 },
    refunds: [{ reason: 'DEFECTIVE', currency: 'USD', count: 1, amount: 8640 }],
    model: { modelCalls: 2 },
  });
  expect((await read('overview?days=7')).cases).toEqual(overview.cases);
  expectProblem(await shop.auditor.get('/v1/operations/overview?days=91'), 400, 'days');
});

it('previews a rulebook and a direction, and publishes neither', async () => {
  const { rulebook } = await ok(shop.auditor.get('/v1/rulebooks/current'));
  const rules = { ...rulebook.rules, DEFECTIVE: { ...rulebook.rules.DEFECTIVE, windowDays: 0 } };
  expect(await ok(post('backtests', { ...rulebook, rules, incidents: { customers: 3 } }))).toMatchObject({
    comparedWith: 2,
    changes: ['DEFECTIVE: the window: 30 days -> 0 days', 'An incident opens at: 5 customers -> 3 customers'],
    flips: [{ caseId, recorded: '86.40 USD', candidate: 'denied (outside window)' }],
    costs: [{ currency: 'USD', standing: 'paid', recorded: 8640, candidate: 0 }],
  });
  expectProblem(await post('backtests', { ...rulebook, rule: {} }), 400, 'rule');
  expect(await ok(post('direction-previews', { mission: 'Be brief.', principles: [] }))).toEqual({
    comparedWith: 0,
    changes: ['The mission is now "Be brief."'],
  });
  expect(await ok(shop.auditor.get('/v1/rulebooks/current'))).toMatchObject({ version: 2 });
});

it('gives finance the refund as a download', async () => {
  const { headers, body } = await shop.auditor.get('/v1/operations/refunds.csv');
  expect(headers.get('content-disposition')).toContain('attachment');
  expect(body).toMatch(new RegExp(`refund_id,[^]*"${order.id}".*"86.40",8640,.*"'${COMPLAINT}"`));
  expect(await read('refunds.csv?to=2020-01-01T00:00:00Z')).not.toContain(order.id);
  expectProblem(await shop.auditor.get('/v1/operations/refunds.csv?from=May'), 400, 'from');
});

it('says how many refunds a period leaves out for having no date', async () => {
  const refunds = [{ gatewayId: 're_imported', amount: 500 }];
  const charge = { customerId: 'cus_old', amount: 900, currency: 'USD', description: 'Socks', refunds };
  await ok(shop.service.put('/v1/payments/ch_old', { ...charge, capturedAt: '2024-01-01T00:00:00Z' }));
  const { headers, body } = await shop.auditor.get('/v1/operations/refunds.csv?from=2020-01-01T00:00:00Z');
  expect([headers.get('redress-undated-refunds'), body.includes('re_imported')]).toEqual(['1', false]);
  expect(await read('refunds.csv')).toContain('re_imported');
});

it('audits on request, and remembers the result', async () => {
  expect(await read('audit')).toEqual({ running: false });
  expect(await post('audit', {})).toMatchObject({ status: 202, body: { running: true } });
  const last = await until('the result', async () => (await read('audit')).last);
  expect(last).toEqual({
    events: expect.any(Number),
    findingCount: 0,
    findings: [],
    finishedAt: expect.any(String),
  });
  expect(last.events).toBeGreaterThan(20);
});

it('hands out no tokens outside the sample shop', async () => {
  expect(await read('shop')).toHaveProperty('directionKey', 'customer-support');
  expect(await read('shop')).not.toHaveProperty('sample');
});
