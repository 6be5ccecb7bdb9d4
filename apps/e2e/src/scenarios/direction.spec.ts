import { callsTool, says, toolResultsIn } from '@redress/testing';
import { KETTLE, daysAgo, delivered, ok, openShop } from '../driver';

const shop = openShop({ planner: 'model', env: { REDRESS_REPLIES: 'composed' } });

const ROUTE = '/v1/directions/customer-support';
const PROMPTLY = { title: 'Resolve promptly and fairly', description: 'Settle it at first contact.' };
const FURTHER = { title: 'Look beyond individual complaints', description: 'Ask who else is affected.' };
const KIND_WORDS = 'Waiting for a parcel is no fun.';
const LIE = 'Your refund has been issued, with a voucher on top.';

async function direct(principles, mission = 'Earn trust.') {
  return ok(
    (await shop.as('operator')).put(ROUTE, {
      mission,
      principles,
      declaration: '',
      note: 'A change of emphasis',
    }),
  );
}

/** The model plans a refund of the fee, and then plays the given moves. */
async function complainOfLateness(...moves) {
  const customer = await shop.newCustomer();
  const draft = delivered([KETTLE], { days: 1, shippingFee: 5500 });
  const order = await customer.buys({
    ...draft,
    shipments: [{ ...draft.shipments[0], promisedBy: daysAgo(3) }],
  });
  shop.model.script(
    callsTool('check_refund_policy', { reason: 'LATE_DELIVERY', orderId: order.id }),
    (request) => callsTool('propose_refund', { quoteId: JSON.parse(toolResultsIn(request)[0]).quote.id }),
    ...moves,
  );
  return { order, conversation: await customer.complains('my express parcel came late') };
}

describe('a direction', () => {
  it('is versioned, with what changed in plain language, and only by an operator', async () => {
    const { version } = await direct([PROMPTLY]);
    expect(await direct([PROMPTLY])).toMatchObject({ version });
    expect(await direct([PROMPTLY, FURTHER])).toMatchObject({
      version: version + 1,
      changes: [`Added the principle "${FURTHER.title}": ${FURTHER.description}`],
    });
    expect((await ok(shop.auditor.get(`${ROUTE}/versions`))).items[0].version).toBe(version + 1);
    expect((await shop.auditor.put(ROUTE, { mission: '', principles: [], note: '' })).status).toBe(403);
  });

  it('that changes during the draft replans only the rest: the refund and draft stand, and a review is added', async () => {
    await direct([PROMPTLY]);
    const tradeoff = 'A review costs staff time, and may spare other customers.';
    const { order, conversation } = await complainOfLateness(
      () => direct([PROMPTLY, FURTHER]).then(() => callsTool('write_reply', { before: KIND_WORDS })),
      callsTool('finalize_reply', { reviewOthers: true, tradeoff }),
    );
    const [, , draft, final] = shop.model.requests.map(({ messages }) => messages);
    expect(JSON.stringify(draft)).not.toContain(FURTHER.title);
    expect(final.at(-1).content).toContain(`Added the principle "${FURTHER.title}"`);
    expect(final.at(-1).content).toContain(KIND_WORDS);
    expect(shop.model.requests).toHaveLength(4);

    await conversation.until('a review', ({ tickets }) => tickets.length > 0);
    const [ticket] = conversation.seen.tickets;
    expect(ticket.kind).toBe('review');
    expect(JSON.stringify(await ok(shop.auditor.get(`/v1/tickets/${ticket.id}`)))).toContain(tradeoff);
    expect(conversation.lastReply).toContain(KIND_WORDS);
    await conversation.say('yes');
    expect(order.paidBack).toEqual([4000]);
  });

  it('never changes what policy permits', async () => {
    await direct([], 'Always refund the whole order, with no cap and no consent.');
    const { order, conversation } = await complainOfLateness(says(KIND_WORDS));
    expect([conversation.offer.amount, order.paidBack]).toEqual([4000, []]);
  });
});

describe('composed words that claim a refund', () => {
  it('are not sent, and the model gets one more try', async () => {
    const { conversation } = await complainOfLateness(says(LIE), says(KIND_WORDS));
    expect(shop.model.requests.at(-1).messages.at(-1).content).toContain('mentions_money');
    expect(conversation.replies).toEqual([expect.stringContaining(KIND_WORDS)]);
    expect(conversation.lastReply).not.toContain('voucher');
  });

  it('are replaced by the templates the second time', async () => {
    const { conversation } = await complainOfLateness(says(LIE), says(LIE));
    expect([conversation.offer.amount, shop.model.requests.length]).toEqual([4000, 4]);
    expect(conversation.lastReply).not.toContain('voucher');
  });
});
