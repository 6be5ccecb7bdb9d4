import { until } from '@redress/testing';
import { EARBUDS, delivered, openShop } from '../driver';

const shop = openShop();

const LOOK_UP_AFTER_RESTART_WITHIN_MS = 60_000;

jest.setTimeout(120_000);

describe('the gateway', () => {
  it('must accept before the order is REFUNDED, and holds up no other case meanwhile', async () => {
    const { customer, order, conversation } = await shop.earbudsOnOffer();
    const release = order.charge.hold();
    await conversation.approve();
    await until('the call to the gateway', () => order.charge.createCalls);

    await customer.isRefundedForALaterOrder();
    expect(await order.status()).toBe('DELIVERED');
    expect((await conversation.read()).status).not.toBe('resolved');

    release();
    await order.becomes('REFUNDED');
    await conversation.becomes('resolved');
    expect(order.paidBack).toEqual([8640]);
  });

  it('rejects: the order stays DELIVERED and a ticket opens', async () => {
    const { customer, order, conversation } = await shop.earbudsOnOffer();
    order.charge.failNext('decline');
    await conversation.approve();
    await conversation.becomes('handed_off');
    expect(conversation.seen).toMatchObject({
      refunds: [{ status: 'failed' }],
      tickets: [{ kind: 'handoff' }],
    });
    expect(conversation.lastReply).not.toContain('business days');

    await customer.isRefundedForALaterOrder();
    expect(await order.status()).toBe('DELIVERED');
    expect(order.charge).toMatchObject({ createCalls: 1, refunds: [] });
  });

  it('accepts a refund as pending: the order is REFUNDED and the ledger does not say paid', async () => {
    const { order, conversation } = await shop.earbudsOnOffer();
    order.charge.newRefundsAre = 'pending';
    await conversation.approve();
    await order.becomes('REFUNDED');
    expect(await order.ledgerWith('pending')).toMatchObject([{ gatewayId: order.charge.refunds[0].id }]);
  });

  it('refunds a payment that the shop knows by its payment intent', async () => {
    const customer = await shop.newCustomer();
    const order = await customer.buys(delivered([EARBUDS]), { paidBy: 'paymentIntent' });
    await customer.isRefunded(order);
    expect(order.paidBack).toEqual([8640]);
  });

  it('is not called for a payment that lies elsewhere: staff pay, and the receipt has their reference', async () => {
    const customer = await shop.newCustomer();
    const order = await customer.buys(delivered([EARBUDS]), { gateway: 'paypal' });
    const conversation = await customer.reportsDefect(order);
    await conversation.approve();
    await conversation.becomes('awaiting_staff');
    expect(conversation.lastReply).toContain('has not been paid yet: someone at the shop will send it');
    const waiting = async () =>
      (await shop.auditor.call('GET /v1/refunds/manual', { query: {} })).items.find(
        ({ orderId }) => orderId === order.id,
      );
    const { id, ...refund } = await until('the refund to wait for staff', waiting);
    expect(refund).toMatchObject({ amount: 8640, gateway: 'paypal', customerId: customer.id });
    expect(await order.status()).toBe('DELIVERED');

    const operator = await shop.as('operator');
    await operator.call('POST /v1/refunds/manual/{id}/confirm-paid', {
      path: { id },
      body: { reference: '8MC58' },
    });
    await conversation.becomes('resolved');
    expect(conversation.lastReply).toContain('Its reference is 8MC58');
    await order.becomes('REFUNDED');
    expect(await waiting()).toBeUndefined();
    expect(order.charge).toMatchObject({ createCalls: 0, lookUps: 0 });
  });

  it('is not asked to pay when someone refunded the charge after the offer', async () => {
    const { order, conversation } = await shop.earbudsOnOffer();
    order.charge.refundOutside(500);
    await conversation.approve();
    await conversation.becomes('handed_off');
    expect(order.charge.createCalls).toBe(0);
    expect(await order.ledgerWith('succeeded')).toContainEqual(
      expect.objectContaining({ outside: true, amount: 500, gatewayId: order.charge.refunds[0].id }),
    );
    await order.becomes('PARTIALLY_REFUNDED');
  });

  it.each(['id', 'paymentIntent'] as const)(
    'is not asked to refund a disputed charge, known by its %s',
    async (paidBy) => {
      const customer = await shop.newCustomer();
      const order = await customer.buys(delivered([EARBUDS]), { paidBy });
      const conversation = await customer.reportsDefect(order);
      order.charge.dispute();
      await conversation.approve();
      await conversation.becomes('handed_off');
      expect(order.charge.createCalls).toBe(0);
    },
  );

  it.each([
    ['JPY', 500],
    ['KWD', 1250],
    ['HUF', 100_000],
    ['ISK', 500, 50_000],
  ])('is sent %s in its own units', async (currency, amount, units = amount) => {
    const customer = await shop.newCustomer();
    const draft = { ...delivered([{ ...EARBUDS, unitPrice: amount }], { shippingFee: 0 }), currency };
    const order = await customer.buys({ ...draft, status: 'PENDING', shipments: [] });
    Object.assign(order.charge, { amount: units });
    await (await customer.complains({ reason: 'CANCEL', orderId: order.id })).approve();
    expect(await order.ledgerWith('succeeded')).toMatchObject([{ amount, currency }]);
    expect(order.paidBack).toEqual([units]);
  });

  it('is not asked to pay while its books cannot be read', async () => {
    const { customer, order, conversation } = await shop.earbudsOnOffer();
    order.charge.lookUpsFail = true;
    await conversation.approve();
    await until('a look-up', () => order.charge.lookUps);
    await customer.isRefundedForALaterOrder();
    expect(order.charge.createCalls).toBe(0);

    order.charge.lookUpsFail = false;
    await order.becomes('REFUNDED');
    expect(order.paidBack).toEqual([8640]);
  });

  it('limits the rate: the refund is sent again', async () => {
    const { order, conversation } = await shop.earbudsOnOffer();
    order.charge.lookUpsToLimit = 2;
    order.charge.failNext('rate_limit');
    await conversation.approve();
    await order.becomes('REFUNDED');
    expect(order.charge).toMatchObject({ createCalls: 2, amountRefunded: 8640 });
  });

  it('fails after it has paid: the refund is found and not sent again', async () => {
    const { order, conversation } = await shop.earbudsOnOffer();
    order.charge.failNext('error_after_commit');
    await conversation.approve();
    await order.becomes('REFUNDED');
    await conversation.becomes('resolved');
    expect(order.charge).toMatchObject({ createCalls: 1, amountRefunded: 8640 });
    expect(conversation.lastReply).toContain(order.charge.refunds[0].id);
  });

  it('has paid when Redress is killed, and forgets the key: the refund is found after the restart', async () => {
    const customer = await shop.newCustomer();
    // One of three, so that the gateway would pay a second time if it were asked.
    const order = await customer.buys(delivered([{ ...EARBUDS, quantity: 3 }]));
    const conversation = await customer.reportsDefect(order, [{ sku: EARBUDS.sku, quantity: 1 }]);
    order.charge.failNext('hang_after_commit');
    await conversation.approve();
    await until('the gateway to pay', () => order.charge.amountRefunded);

    await shop.deployment.kill();
    shop.stripe.forgetKeysOf(order.charge);
    await shop.deployment.start();

    await order.becomes('PARTIALLY_REFUNDED', LOOK_UP_AFTER_RESTART_WITHIN_MS);
    await conversation.becomes('resolved');
    expect(order.charge).toMatchObject({ createCalls: 1, amountRefunded: 7900 });
    expect(conversation.replies.filter((text) => text.includes(order.charge.refunds[0].id))).toHaveLength(1);
  });
});
