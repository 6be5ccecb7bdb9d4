import { DAY, HOUR, plus } from '@redress/contracts';
import { Command, unixTime, until } from '@redress/testing';
import { CABLE, EARBUDS, delivered, expectProblem, ok, openShop, path, type Purchase } from '../driver';

const shop = openShop();

const WEBHOOKS = '/v1/webhooks/stripe';

jest.setTimeout(120_000);

function webhook(type: string, object: object, signing = {}) {
  const { body, headers } = shop.stripe.webhook(type, object, signing);
  return shop.withToken().send('POST', WEBHOOKS, body, headers);
}

async function ledgerOf({ id }: Purchase) {
  return (await ok(shop.auditor.get<{ items: Record<string, unknown>[] }>(path`/v1/refunds?orderId=${id}`)))
    .items;
}

async function acceptedAsPending() {
  const story = await shop.earbudsOnOffer();
  story.order.charge.newRefundsAre = 'pending';
  await story.conversation.approve();
  await story.order.becomes('REFUNDED');
  await story.conversation.becomes('resolved');
  return { ...story, refundId: story.order.charge.refunds[0].id };
}

it('a refund that the bank returns waits for the customer, with a ticket, and then goes on', async () => {
  const { order, conversation } = await shop.earbudsOnOffer();
  await conversation.approve();
  await conversation.becomes('resolved');
  const turns = (status: 'requires_action' | 'succeeded') =>
    ok(webhook('refund.updated', order.charge.changeStatus(order.charge.refunds[0].id, status)));

  await turns('requires_action');
  await conversation.becomes('handed_off');
  expect(conversation.seen.refunds).toMatchObject([{ status: 'pending', waitsFor: 'customer' }]);
  expect(conversation.replies.join()).toContain('needs your bank details');
  expect(await ledgerOf(order)).toMatchObject([{ status: 'pending', waitsFor: 'customer' }]);

  await turns('succeeded');
  await conversation.until('the refund', ({ refunds }) => refunds[0].status === 'succeeded');
  expect([await order.status(), order.paidBack]).toEqual(['REFUNDED', [8640]]);
});

it('a refund that a read-only key cannot make is held, with a ticket, and paid once the key can write', async () => {
  const { order, conversation } = await shop.earbudsOnOffer();
  order.charge.readOnly = true;
  await conversation.approve();
  await conversation.becomes('handed_off');
  expect(conversation.seen).toMatchObject({
    refunds: [{ status: 'requested' }],
    tickets: [{ waitsFor: 'access' }],
  });
  expect(conversation.replies.join()).toContain('has not been paid yet');

  order.charge.readOnly = false;
  await conversation.until('the refund', ({ refunds }) => refunds[0].status === 'succeeded');
  expect(order.paidBack).toEqual([8640]);
});

describe('a webhook', () => {
  it('is refused unless its signature is right and recent', async () => {
    expectProblem(await webhook('refund.updated', {}, { secret: 'whsec_other' }), 400);
    expectProblem(await webhook('refund.updated', {}, { signedAt: unixTime() - 400 }), 400);
    expectProblem(await shop.withToken().post(WEBHOOKS, {}), 400);
    expectProblem(await shop.withToken().send('POST', WEBHOOKS), 400);
    const { body, headers } = shop.stripe.webhook('refund.updated', {});
    expectProblem(await shop.withToken().send('POST', WEBHOOKS, `${body} `, headers), 400);
  });

  it.each([
    ['refund.created', { id: 're_1', charge: 'ch_unknown', description: 'Crème brûlée' }],
    ['refund.failed', {}],
    ['invoice.paid', { id: 'in_1' }],
  ])('is taken and ignored: %s with %j', async (type, object) => {
    expect((await webhook(type, object)).status).toBe(200);
  });

  it('that beats the answer to the create call leads to one entry and one notice', async () => {
    const { customer, order, conversation } = await shop.earbudsOnOffer();
    const release = order.charge.holdAnswers();
    await conversation.approve();
    const refund = await until('the gateway to pay', () => order.charge.refunds[0]);
    const { lookUps } = order.charge;
    await ok(webhook('refund.created', refund));
    release();
    await until('the check', () => order.charge.lookUps > lookUps);
    await customer.isRefundedForALaterOrder();
    await conversation.becomes('resolved');
    expect(await ledgerOf(order)).toMatchObject([{ gatewayId: refund.id, outside: false }]);
    expect(conversation.replies.filter((text) => text.includes(refund.id))).toHaveLength(1);
  });

  it('that comes again, or late, changes no total', async () => {
    const customer = await shop.newCustomer();
    const order = await customer.buys(delivered([EARBUDS]), { paidBy: 'paymentIntent' });
    const first = order.charge.refundOutside(1000);
    await ok(webhook('refund.created', first));
    await order.becomes('PARTIALLY_REFUNDED');
    order.charge.refundOutside(500);
    await ok(webhook('charge.refunded', order.charge));
    await until('both refunds', async () => (await ledgerOf(order)).length === 2);

    const { lookUps } = order.charge;
    await ok(webhook('refund.created', { ...first, status: 'pending' }));
    await until('the check', () => order.charge.lookUps > lookUps);
    await customer.isRefundedForALaterOrder();
    const ledger = await ledgerOf(order);
    expect(ledger.map(({ amount, status }) => `${amount} ${status}`).sort()).toEqual([
      '1000 succeeded',
      '500 succeeded',
    ]);
  });

  it('of a late failure restores the order, tells the customer and brings in a person', async () => {
    const { order, conversation, refundId } = await acceptedAsPending();
    const told = conversation.replies.length;
    await ok(webhook('refund.failed', order.charge.changeStatus(refundId, 'failed')));
    await order.becomes('DELIVERED');
    await conversation.becomes('handed_off');
    expect(conversation.seen).toMatchObject({
      refunds: [{ status: 'failed' }],
      tickets: [{ kind: 'handoff' }],
    });
    expect(conversation.replies.length).toBeGreaterThan(told);
    expect(order.charge.createCalls).toBe(1);
  });

  it('of an outside refund that fails restores the order', async () => {
    const order = await (await shop.newCustomer()).buys(delivered([EARBUDS]));
    const refund = order.charge.refundOutside(8640);
    await ok(webhook('refund.created', refund));
    await order.becomes('REFUNDED');
    await ok(webhook('charge.refund.updated', order.charge.changeStatus(refund.id, 'failed')));
    await order.becomes('DELIVERED');
    expect(await ledgerOf(order)).toMatchObject([{ outside: true, status: 'failed' }]);
  });

  it('of a dispute sends a later complaint to a person, with no offer', async () => {
    const customer = await shop.newCustomer();
    const order = await customer.buys(delivered([EARBUDS]));
    await ok(webhook('charge.dispute.created', order.charge.dispute()));
    const conversation = await customer.reportsDefect(order);
    expect(conversation.seen).toMatchObject({ status: 'handed_off', offer: null });
  });
});

it('with no webhook, a pending refund is found to have succeeded, and the customer gets no second notice', async () => {
  const { order, conversation, refundId } = await acceptedAsPending();
  const { replies } = conversation;
  order.charge.changeStatus(refundId, 'succeeded');
  await conversation.until('the refund to settle', ({ refunds }) => refunds[0].status === 'succeeded');
  expect(conversation.replies).toEqual(replies);
});

describe('a refund in doubt', () => {
  it('waits for a manager, who can confirm that it was never paid', async () => {
    const { order, conversation } = await shop.earbudsOnOffer();
    order.charge.failNext('error_before_commit');
    await conversation.approve();
    await conversation.until('the doubt', ({ refunds }) => refunds[0]?.status === 'unknown');
    const confirm = async () =>
      (await shop.as('manager')).post(`/v1/refunds/${conversation.seen.refunds[0].id}/confirm-unpaid`, {});
    expect((await confirm()).status).toBe(404);

    order.charge.refundOutside(100);
    await conversation.becomes('handed_off');
    expect(await ok(confirm())).toMatchObject({ status: 'failed' });
    await conversation.until('the failure', ({ refunds }) => refunds[0].status === 'failed');
    expect(order.paidBack).toEqual([100]);
  });
});

describe('the stop switch', () => {
  const flip = async (stopped: boolean) =>
    ok((await shop.as('manager')).put('/v1/rulebooks/current/stop-switch', { stopped, note: 'Month end' }));

  afterAll(() => flip(false));

  it('holds a refund through a restart, goes on checking the gateway, and pays once when lifted', async () => {
    await flip(true);
    const { customer, order, conversation } = await shop.earbudsOnOffer();
    await conversation.approve();
    await conversation.becomes('awaiting_staff');
    const { replies } = conversation;

    const { paymentsStopped, ...older } = (await ok(shop.auditor.get('/v1/rulebooks/current'))).rulebook;
    const published = await ok(
      (await shop.as('manager')).post('/v1/rulebooks', { rulebook: older, note: 'An older file' }),
    );
    expect([paymentsStopped, published.rulebook.paymentsStopped]).toEqual([true, true]);

    await shop.deployment.kill();
    await shop.deployment.start();
    const other = await customer.buys(delivered([CABLE]));
    await ok(webhook('refund.created', other.charge.refundOutside(100)));
    await other.becomes('PARTIALLY_REFUNDED');
    await conversation.read();
    expect(conversation.replies).toEqual(replies);
    expect(await ledgerOf(order)).toMatchObject([{ status: 'requested', held: true }]);
    expect(order.charge.createCalls).toBe(0);

    await flip(false);
    await order.becomes('REFUNDED');
    await conversation.becomes('resolved');
    expect(order.paidBack).toEqual([8640]);
  });
});

describe('reconciliation', () => {
  async function reconcile(from: string, to: string) {
    const token = await shop.deployment.tokenFor('auditor', 'ada');
    const command = new Command([
      'reconcile',
      '--url',
      shop.deployment.url,
      '--token',
      token,
      '--from',
      from,
      '--to',
      to,
      '--json',
    ]);
    return { code: await command.exitCode, ...JSON.parse(command.stdout) };
  }

  it('lists what differs, changes nothing, and minds no refund across the edge of a period', async () => {
    const [customer, other] = [await shop.newCustomer(), await shop.newCustomer()];
    const orders = [];
    for (let i = 0; i < 4; i += 1) orders.push(await customer.buys(delivered([EARBUDS])));
    const [changed, missing, hidden, outside] = orders;
    const acrossTheEdge = await other.buys(delivered([EARBUDS]));
    for (const order of [changed, missing, hidden]) await customer.isRefunded(order);
    await other.isRefunded(acrossTheEdge);
    const now = new Date().toISOString();
    const [from, to] = [plus(now, -HOUR), plus(now, HOUR)];
    acrossTheEdge.charge.refunds[0].created += (2 * HOUR) / 1000;
    expect(await reconcile(from, to)).toMatchObject({ code: 0, gateway: 'stripe', differences: [] });
    expect(await reconcile(to, plus(to, DAY))).toMatchObject({
      code: 0,
      totals: [{ currency: 'USD', ledger: 8640, gateway: 8640 }],
    });

    changed.charge.refunds[0].amount = 864;
    missing.charge.refunds.pop();
    hidden.charge.refunds.pop();
    hidden.charge.hidden = true;
    outside.charge.refundOutside(500);
    const { code, differences } = await reconcile(from, to);
    expect(code).toBe(1);
    expect(Object.fromEntries(differences.map(({ kind, paymentId }) => [paymentId, kind]))).toEqual({
      [changed.charge.id]: 'amount',
      [missing.charge.id]: 'missing_at_gateway',
      [hidden.charge.id]: 'missing_at_gateway',
      [outside.charge.id]: 'unknown_to_ledger',
    });
    expect(await ledgerOf(outside)).toEqual([]);
  });

  it('is for staff, and for at most 31 days', async () => {
    const upTo = (to: string) => path`/v1/reconciliations?from=2026-01-01T00:00:00Z&to=${to}`;
    expectProblem(await shop.service.get(upTo('2026-02-01T00:00:00Z')), 403);
    expect((await shop.auditor.get(upTo('2026-02-01T00:00:00Z'))).status).toBe(200);
    expectProblem(await shop.auditor.get(upTo('2026-02-01T00:00:01Z')), 400, 'to');
    expectProblem(await shop.auditor.get(upTo('2025-12-31T00:00:00Z')), 400, 'to');
  });
});
