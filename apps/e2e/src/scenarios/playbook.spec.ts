import { CABLE, EARBUDS, KETTLE, MONITOR, delivered, expectProblem, inTransit, openShop } from '../driver';

const shop = openShop();

describe('a defective item, with the playbook', () => {
  it('asks which order, offers what was paid, and refunds on a yes', async () => {
    const customer = await shop.newCustomer();
    const earbuds = await customer.buys(delivered([EARBUDS]));
    const cable = await customer.buys(inTransit([CABLE]));

    const conversation = await customer.complains('refund my order');
    expect(conversation.seen).toMatchObject({ status: 'awaiting_customer', offer: null });
    expect(conversation.lastReply).toContain(EARBUDS.name);
    expect(conversation.lastReply).toContain(CABLE.name);

    await conversation.say('the earbuds. the left one is dead');
    expect(conversation.offer).toMatchObject({
      orderId: earbuds.id,
      amount: 8640,
      currency: 'USD',
      returnRequired: false,
    });
    expect(conversation.lastReply).toContain('86.40');
    expect(earbuds.charge.createCalls).toBe(0);

    await conversation.say('yes please');
    await conversation.becomes('resolved');
    await earbuds.becomes('REFUNDED');
    const gatewayId = earbuds.charge.refunds[0].id;
    expect(earbuds.paidBack).toEqual([8640]);
    expect(conversation.lastReply).toContain(gatewayId);
    expect(conversation.lastReply).toContain('5 to 10 business days');
    expect(conversation.seen).toMatchObject({ refunds: [{ gatewayId, amount: 8640 }], tickets: [] });
    expect(await earbuds.ledgerWith('succeeded')).toMatchObject([
      { gatewayId, paymentId: earbuds.charge.id },
    ]);
    expect(await cable.status()).toBe('SHIPPED');
    expect(cable.charge.createCalls).toBe(0);
    expect(shop.model.requests).toEqual([]);
  });

  it('refunds one item of several without the shipping', async () => {
    const customer = await shop.newCustomer();
    const order = await customer.buys(delivered([EARBUDS, KETTLE]));
    const conversation = await customer.reportsDefect(order, [{ sku: KETTLE.sku, quantity: 1 }]);
    await conversation.approve();
    await order.becomes('PARTIALLY_REFUNDED');
    expect(order.paidBack).toEqual([3500]);
  });

  it('takes a further complaint once the open offer is answered', async () => {
    const customer = await shop.newCustomer();
    const [earbuds, kettle] = [
      await customer.buys(delivered([EARBUDS])),
      await customer.buys(delivered([KETTLE])),
    ];
    const conversation = await customer.complains('my earbuds are broken');
    await conversation.say('the kettle is broken too');
    await conversation.say('yes');
    expect(conversation.offer.orderId).toBe(kettle.id);
    await conversation.say('yes');
    expect([earbuds.paidBack, kettle.paidBack]).toEqual([[8640], [4240]]);
  });

  it('refunds an item of 100 USD only once it has come back', async () => {
    const customer = await shop.newCustomer();
    const order = await customer.buys(delivered([MONITOR]));
    const conversation = await customer.reportsDefect(order);
    expect(conversation.offer).toMatchObject({ amount: 10_740, returnRequired: true });

    await conversation.approve();
    await conversation.becomes('awaiting_return');
    await order.becomes('RETURN_REQUESTED');
    await customer.isRefundedForALaterOrder();
    expect(order.charge.createCalls).toBe(0);

    await order.returnArrives();
    await order.becomes('REFUNDED');
    await conversation.becomes('resolved');
    expect(order.paidBack).toEqual([10_740]);
  });

  it('refuses the receipt of a return that nobody asked for', async () => {
    const { order } = await shop.earbudsOnOffer();
    const { status } = await shop.service.post(`${order.route}/return-receipts`, {});
    expect(status).toBe(409);
    expect(await order.status()).toBe('DELIVERED');
  });

  it('offers nothing outside the 30 days, and says why', async () => {
    const customer = await shop.newCustomer();
    const order = await customer.buys(delivered([EARBUDS], { days: 31 }));
    const conversation = await customer.reportsDefect(order);
    expect(conversation.seen.offer).toBeNull();
    expect(conversation.lastReply).toMatch(/30.day/);

    await conversation.say('yes please');
    await customer.isRefundedForALaterOrder();
    expect(order.charge.createCalls).toBe(0);
  });

  it('offers nothing for an order that it has refunded', async () => {
    const customer = await shop.newCustomer();
    const order = await customer.buys(delivered([EARBUDS]));
    await customer.isRefunded(order);
    expect((await customer.reportsDefect(order)).seen.offer).toBeNull();
    expect(order.paidBack).toEqual([8640]);
  });

  it('keeps a refund when the shop sends the order again', async () => {
    const customer = await shop.newCustomer();
    const order = await customer.buys(delivered([EARBUDS]));
    await customer.isRefunded(order);

    await order.put();
    expect(await order.status()).toBe('REFUNDED');
    await order.put({ shipping: { method: 'courier', fee: 740 } });
    expect(await order.status()).toBe('REFUNDED');
    expect((await customer.reportsDefect(order)).seen.offer).toBeNull();
  });

  it('does not let the shop move an order to another customer', async () => {
    const { order } = await shop.earbudsOnOffer();
    const other = await shop.newCustomer();
    expectProblem(await shop.service.put(order.route, { ...order.facts, customerId: other.id }), 409);
    expectProblem(await other.api.get(order.route), 404);
  });
});

it('takes a double charge to a person when no charge is on record', async () => {
  const customer = await shop.newCustomer();
  const { seen } = await customer.complains({ reason: 'DUPLICATE_CHARGE' });
  expect(seen).toMatchObject({ status: 'handed_off', tickets: [{ kind: 'handoff' }] });
});
