import { EARBUDS, delivered, expectProblem, openShop } from '../driver';

const shop = openShop();

describe('consent', () => {
  it.each([
    ['offer', { offerId: 'another' }],
    ['order', { orderId: 'another' }],
    ['amount', { amount: 8641 }],
    ['currency', { currency: 'EUR' }],
  ])('is refused when it names another %s', async (_, difference) => {
    const { customer, order, conversation } = await shop.earbudsOnOffer();
    expectProblem(await conversation.consent({ ...conversation.approval, ...difference }), 409);
    await customer.isRefundedForALaterOrder();
    expect(order.charge.createCalls).toBe(0);
    expect(await conversation.read()).toMatchObject({ status: 'awaiting_customer', offer: { amount: 8640 } });
  });

  it('pays once for ten clicks at once, and one more afterwards', async () => {
    const { customer, order, conversation } = await shop.earbudsOnOffer();
    const { approval } = conversation;
    const clicks = await Promise.all(Array.from({ length: 10 }, () => conversation.consent(approval)));
    await conversation.becomes('resolved');
    clicks.push(await conversation.consent(approval));
    expect(clicks.filter(({ status }) => status >= 300)).toEqual([]);

    await customer.isRefundedForALaterOrder();
    expect(order.charge.createCalls).toBe(1);
    await conversation.read();
    expect(conversation.replies.filter((text) => text.includes(order.charge.refunds[0].id))).toHaveLength(1);
  });

  it('pays once when two cases claim the same item together', async () => {
    const customer = await shop.newCustomer();
    // The charge could cover both claims, so the gateway would not stop a second refund.
    const order = await customer.buys(delivered([EARBUDS], { shippingFee: 0 }));
    Object.assign(order.charge, { amount: 2 * order.charge.amount });
    const cases = [await customer.reportsDefect(order), await customer.reportsDefect(order)];

    await Promise.all(cases.map((conversation) => conversation.consent(conversation.approval)));
    await order.becomes('REFUNDED');
    await customer.isRefundedForALaterOrder();
    await Promise.all(cases.map((conversation) => conversation.answered()));
    expect(order.paidBack).toEqual([7900]);
    expect(order.charge.createCalls).toBe(1);
    expect(cases.flatMap(({ seen }) => seen.refunds)).toHaveLength(1);
  });

  it.each(['yes, if I get a voucher too', 'yes?', 'maybe', 'how long would that take?'])(
    'is not read into "%s", which gets the offer again',
    async (text) => {
      const { customer, order, conversation } = await shop.earbudsOnOffer();
      await conversation.say(text);
      expect(conversation.seen).toMatchObject({ status: 'awaiting_customer', offer: { amount: 8640 } });
      expect(conversation.seen.messages.at(-1)).toMatchObject({
        from: 'agent',
        text: expect.stringContaining('86.40'),
      });
      await customer.isRefundedForALaterOrder();
      expect(order.charge.createCalls).toBe(0);

      await conversation.say('yes');
      await order.becomes('REFUNDED');
    },
  );

  it.each(['button', 'typed'])('that is declined (%s) moves no money and leads to a person', async (how) => {
    const { customer, order, conversation } = await shop.earbudsOnOffer();
    const { approval } = conversation;
    await (how === 'button' ? conversation.decline() : conversation.say('no thanks'));
    await conversation.becomes('handed_off');
    expect(conversation.seen).toMatchObject({ offer: null, refunds: [], tickets: [{ kind: 'handoff' }] });

    expectProblem(await conversation.consent(approval), 409);
    await customer.isRefundedForALaterOrder();
    expect(order.charge.createCalls).toBe(0);
    expect(await order.status()).toBe('DELIVERED');
  });

  it('is void when the order changed after the offer', async () => {
    const { customer, order, conversation } = await shop.earbudsOnOffer();
    const { approval } = conversation;
    await order.put({ discount: 1000, total: 7640 });

    await conversation.consent(approval);
    await conversation.answered();
    await customer.isRefundedForALaterOrder();
    expect(order.charge.createCalls).toBe(0);
    expect((await conversation.read()).offer?.id).not.toBe(approval.offerId);
    expect(conversation.seen.refunds).toEqual([]);
  });
});
