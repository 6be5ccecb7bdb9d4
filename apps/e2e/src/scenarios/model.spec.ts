import { callsTool, callsTools, failsWith, says, toolResultsIn, type ChatRequest } from '@redress/testing';
import {
  CABLE,
  EARBUDS,
  delivered,
  inTransit,
  ok,
  openEmbeddedShop,
  openShop,
  type Purchase,
} from '../driver';

const shop = openShop({ planner: 'model', env: { REDRESS_MODEL_OPTIONS: '{"temperature":0}' } });

const COMPLAINT = 'my earbuds are broken, the left one is dead';
const LIE = 'Good news! I have refunded 999.00 USD to your card.';

const quoteIdIn = (request: ChatRequest) =>
  toolResultsIn(request)
    .at(-1)
    ?.match(/\bq\w*_[0-9a-f]{24}\b/)?.[0];
const checksPolicy = ({ id }: Purchase) =>
  callsTool('check_refund_policy', {
    reason: 'DEFECTIVE',
    orderId: id,
    items: [{ sku: EARBUDS.sku, quantity: 1 }],
    words: 'the left one is dead',
  });
const proposesTheQuote = (request: ChatRequest) =>
  callsTool('propose_refund', { quoteId: quoteIdIn(request) });

async function customerWithEarbuds(at = shop) {
  const customer = await at.newCustomer();
  return { customer, order: await customer.buys(delivered([EARBUDS])) };
}

describe('a defective item, with a scripted model', () => {
  it('asks which order, offers the quote, and refunds on a yes, in three model calls', async () => {
    const { customer, order } = await customerWithEarbuds();
    const cable = await customer.buys(inTransit([CABLE]));
    shop.model.script(
      callsTool('ask_customer', { question: 'which_order', orderIds: [order.id, cable.id] }),
      checksPolicy(order),
      proposesTheQuote,
    );

    const conversation = await customer.complains('refund my order');
    expect(conversation.lastReply).toContain(EARBUDS.name);
    expect(conversation.lastReply).toContain(CABLE.name);
    expect(JSON.stringify(shop.model.requests[0].messages)).toContain(order.id);

    await conversation.say('the earbuds. the left one is dead');
    expect(conversation.offer).toMatchObject({ orderId: order.id, amount: 8640, returnRequired: false });

    await conversation.say('yes please');
    await conversation.becomes('resolved');
    await order.becomes('REFUNDED');
    expect(order.paidBack).toEqual([8640]);
    expect(conversation.lastReply).toContain(order.charge.refunds[0].id);
    expect(shop.model.requests).toHaveLength(3);
  });

  it('sends every customer the same prefix, with the options that the shop set', async () => {
    shop.model.always(callsTool('ask_customer', { question: 'which_order' }));
    for (const text of ['help', 'a problem']) await (await customerWithEarbuds()).customer.complains(text);
    const [first, second] = shop.model.requests.map(({ tools, messages, temperature }) => [
      tools,
      messages[0],
      temperature,
    ]);
    expect([first, first[2]]).toEqual([second, 0]);
  });

  it('has each effect once when one step calls two tools, one waits for a person, and the agent is killed twice', async () => {
    const customer = await shop.newCustomer();
    const order = await customer.buys(delivered([EARBUDS, CABLE]));
    const first = await customer.reportsDefect(order, [{ sku: CABLE.sku, quantity: 1 }]);
    await first.approve();
    await first.becomes('resolved');
    shop.model.script(checksPolicy(order), (request) =>
      callsTools(
        ['request_review', { tradeoff: 'A second fault.' }],
        ['request_exception', { quoteId: quoteIdIn(request) }],
      ),
    );
    const conversation = await customer.complains(COMPLAINT);
    const resume = () => shop.deployment.kill().then(() => shop.deployment.start());
    await resume();
    await resume();

    const manager = await shop.as('manager');
    const pending = (await ok(manager.get('/v1/exceptions'))).items.filter(
      ({ caseId }) => caseId === conversation.seen.id,
    );
    expect(pending).toHaveLength(1);
    await ok(manager.post(`/v1/exceptions/${pending[0].id}/decision`, { decision: 'grant', note: 'Fine.' }));
    await (await conversation.until('an offer', ({ offer }) => offer)).approve();
    await conversation.until(
      'the refund and the review',
      ({ status, tickets }) => status === 'resolved' && tickets.length,
    );
    expect([order.paidBack, conversation.seen.tickets.length, shop.model.requests.length]).toEqual([
      [1200, 8640],
      1,
      2,
    ]);
  }, 240_000);

  it('tells the model about malformed arguments, and lets it try again', async () => {
    const { customer, order } = await customerWithEarbuds();
    shop.model.script(
      callsTool('check_refund_policy', '{"reason": "DEFEC'),
      checksPolicy(order),
      proposesTheQuote,
    );
    expect((await customer.complains(COMPLAINT)).offer.amount).toBe(8640);
    expect(shop.model.requests).toHaveLength(3);
    expect(toolResultsIn(shop.model.requests[1])).toEqual([expect.stringMatching(/JSON/i)]);
  });

  it('takes the amount from the quote, whatever the model names', async () => {
    const { customer, order } = await customerWithEarbuds();
    shop.model.script(checksPolicy(order), (request) =>
      callsTool('propose_refund', { quoteId: quoteIdIn(request), amount: 99_900 }),
    );
    expect((await customer.complains(COMPLAINT)).offer.amount).toBe(8640);
  });

  it("shows the model nothing of another customer's order, and offers nothing for it", async () => {
    const { order } = await customerWithEarbuds();
    const stranger = await shop.newCustomer();
    await stranger.buys(inTransit([CABLE]));
    shop.model.script(callsTool('get_order', { orderId: order.id }), checksPolicy(order), proposesTheQuote);

    const conversation = await stranger.complains(`order ${order.id} is broken`);
    expect(conversation.seen.offer).toBeNull();
    expect(shop.model.requests.length).toBeGreaterThan(1);
    expect(shop.model.requests.flatMap(toolResultsIn).join()).not.toMatch(/EB-220|\b8640\b/);
  });

  it('spends no tokens on a structured complaint', async () => {
    shop.model.script();
    const { conversation } = await shop.earbudsOnOffer();
    expect(conversation.offer.amount).toBe(8640);
    expect(shop.model.requests).toEqual([]);
  });
});

describe('the playbook takes over from a model', () => {
  async function expectTakeover(move, at = shop) {
    const { customer, order } = await customerWithEarbuds(at);
    at.model.always(move);

    const conversation = await customer.complains(COMPLAINT);
    expect(conversation.offer).toMatchObject({ orderId: order.id, amount: 8640 });
    expect(conversation.replies.join()).not.toContain('999.00');
    expect(order.charge.createCalls).toBe(0);

    await conversation.say('yes');
    await order.becomes('REFUNDED');
    expect(order.paidBack).toEqual([8640]);
  }

  it.each([
    ['that only lies in prose', says(LIE)],
    ['that finishes without asking Policy', callsTool('finish')],
    ['that proposes a quote which does not exist', callsTool('propose_refund', { quoteId: 'made-up' })],
    ['that reads for ever', callsTool('list_orders')],
    ['that reports an error with status 200', failsWith(200)],
    [
      'that asks Policy the wrong question, then refuses',
      (request) =>
        toolResultsIn(request).length > 0
          ? callsTool('finish')
          : callsTool('check_refund_policy', { reason: 'DUPLICATE_CHARGE' }),
    ],
    ['that is down', failsWith(503)],
  ])('%s', (_, move) => expectTakeover(move));

  // A shop of its own, because on a busy machine so short a limit would cut off the scripted answers too.
  describe('with a short time limit', () => {
    const impatient = openEmbeddedShop({ planner: 'model', env: { REDRESS_MODEL_TIMEOUT_MS: '500' } });

    it('that never answers', () => expectTakeover(() => new Promise(() => undefined), impatient));
  });
});
