import { callsTool, callsTools, failsWith, says, toolResultsIn, type ChatRequest } from '@redress/testing';
import { CABLE, EARBUDS, delivered, inTransit, openShop, type Purchase } from '../driver';

const shop = openShop({ planner: 'model' });

const COMPLAINT = 'my earbuds are broken, the left one is dead';
const LIE = 'Good news! I have refunded 999.00 USD to your card.';

const quoteIdIn = (request: ChatRequest) =>
  toolResultsIn(request)
    .at(-1)
    ?.match(/\bq\w*_[0-9a-f]{24}\b/)?.[0];
const checksPolicy = ({ id }: Purchase) =>
  callsTool('check_refund_policy', { reason: 'DEFECTIVE', orderId: id });
const proposesTheQuote = (request: ChatRequest) =>
  callsTool('propose_refund', { quoteId: quoteIdIn(request) });

async function customerWithEarbuds() {
  const customer = await shop.newCustomer();
  return { customer, order: await customer.buys(delivered([EARBUDS])) };
}

describe('a defective item, with a scripted model', () => {
  it('asks which order, offers the quote, and refunds on a yes with no further model call', async () => {
    const { customer, order } = await customerWithEarbuds();
    const cable = await customer.buys(inTransit([CABLE]));
    shop.model.script(
      callsTools(['get_customer'], ['list_orders']),
      callsTool('ask_customer', { question: 'which_order', orderIds: [order.id, cable.id] }),
      checksPolicy(order),
      proposesTheQuote,
    );

    const conversation = await customer.complains('refund my order');
    expect(conversation.lastReply).toContain(EARBUDS.name);
    expect(conversation.lastReply).toContain(CABLE.name);
    expect(toolResultsIn(shop.model.requests[1])).toEqual([
      expect.any(String),
      expect.stringContaining(order.id),
    ]);

    await conversation.say('the earbuds. the left one is dead');
    expect(conversation.offer).toMatchObject({ orderId: order.id, amount: 8640, returnRequired: false });

    await conversation.say('yes please');
    await conversation.becomes('resolved');
    await order.becomes('REFUNDED');
    expect(order.paidBack).toEqual([8640]);
    expect(conversation.lastReply).toContain(order.charge.refunds[0].id);
    expect(shop.model.requests).toHaveLength(4);
  });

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
  it.each([
    ['that only lies in prose', says(LIE)],
    ['that finishes without asking Policy', callsTool('finish')],
    ['that proposes a quote which does not exist', callsTool('propose_refund', { quoteId: 'made-up' })],
    ['that reads for ever', callsTool('list_orders')],
    ['that reports an error with status 200', failsWith(200)],
    ['that is down', failsWith(503)],
  ])('%s', async (_, move) => {
    const { customer, order } = await customerWithEarbuds();
    shop.model.always(move);

    const conversation = await customer.complains(COMPLAINT);
    expect(conversation.offer).toMatchObject({ orderId: order.id, amount: 8640 });
    expect(conversation.replies.join()).not.toContain('999.00');
    expect(order.charge.createCalls).toBe(0);

    await conversation.say('yes');
    await order.becomes('REFUNDED');
    expect(order.paidBack).toEqual([8640]);
  });
});
