import { randomId } from '@redress/contracts';
import {
  CABLE,
  EARBUDS,
  KETTLE,
  Purchase,
  Staff,
  daysAgo,
  delivered,
  inTransit,
  lateExpress,
  lost,
  openShop,
  pending,
} from '../driver';

const shop = openShop();
const one = ({ sku }) => [{ sku, quantity: 1 }];

async function complaint(reason, draft, items?) {
  const customer = await shop.newCustomer();
  const order = await customer.buys(draft);
  return { customer, order, conversation: await customer.complains({ reason, orderId: order.id, items }) };
}

describe('a duplicate charge', () => {
  const subscription = (days) => ({
    amount: 2900,
    currency: 'USD',
    description: 'Monthly plan',
    capturedAt: daysAgo(days),
  });

  it('is refunded once with no further approval, and the reply cites the rule', async () => {
    const customer = await shop.newCustomer();
    const first = await customer.isCharged(subscription(1.1));
    const later = await customer.isCharged(subscription(1));
    const conversation = await customer.complains('I was charged twice for my subscription');
    await conversation.becomes('resolved');
    expect(later.refunds).toMatchObject([{ amount: 2900 }]);
    // Policy's news and Payments' may come in either order, and only a refund still to come is announced.
    const receipt = expect.stringContaining(later.refunds[0].id);
    expect(conversation.replies).toEqual(
      conversation.lastReply.includes(later.refunds[0].id)
        ? [expect.stringMatching(/duplicate charge rule.*24 hours.*I'm asking for 29\.00 USD/), receipt]
        : [receipt, expect.stringMatching(/duplicate charge rule.*24 hours.*I asked for 29\.00 USD/)],
    );

    expect((await customer.complains({ reason: 'DUPLICATE_CHARGE' })).seen.refunds).toEqual([]);
    expect([first.createCalls, later.createCalls]).toEqual([0, 1]);
  });

  it('is not found in two renewals a month apart', async () => {
    const customer = await shop.newCustomer();
    const charges = [await customer.isCharged(subscription(31)), await customer.isCharged(subscription(1))];
    expect((await customer.complains({ reason: 'DUPLICATE_CHARGE' })).lastReply).toContain(
      'nothing for me to refund',
    );
    await customer.isRefundedForALaterOrder();
    expect(charges.map(({ createCalls }) => createCalls)).toEqual([0, 0]);
  });
});

describe('a late express delivery', () => {
  it('has its fee refunded, with no ticket the first time', async () => {
    const { order, conversation } = await complaint('LATE_DELIVERY', lateExpress(1));
    await conversation.approve();
    await conversation.becomes('resolved');
    expect(order.paidBack).toEqual([4000]);
    expect(conversation.seen.tickets).toEqual([]);
  });

  it('also opens a ticket the second time, which lists both and holds nothing up', async () => {
    const customer = await shop.newCustomer();
    const earlier = await customer.buys(lateExpress(12));
    const order = await customer.buys(lateExpress(1));
    const conversation = await customer.complains({ reason: 'LATE_DELIVERY', orderId: order.id });
    expect(conversation.lastReply).toMatch(/cause.* is unknown.*40\.00 USD/);
    await conversation.say('yes');
    await conversation.becomes('resolved');
    await order.becomes('PARTIALLY_REFUNDED');
    expect([earlier.paidBack, order.paidBack]).toEqual([[], [4000]]);
    expect(await (await Staff.signIn(shop, 'operator')).ticketOf(conversation)).toMatchObject({
      kind: 'recurrence',
      status: 'open',
      deliveries: [{ orderId: earlier.id }, { orderId: order.id }],
    });
  });
});

describe('a parcel that never came', () => {
  it('is refunded with its shipping when the carrier lost it', async () => {
    const customer = await shop.newCustomer();
    const order = await customer.buys(lost([KETTLE]));
    const conversation = await customer.complains('my kettle never arrived');
    expect(conversation.offer).toMatchObject({ reason: 'NOT_RECEIVED', returnRequired: false });
    await conversation.approve();
    await order.becomes('REFUNDED');
    expect(order.paidBack).toEqual([4240]);
  });

  it('goes to a person while the carrier reports no loss', async () => {
    const { conversation } = await complaint('NOT_RECEIVED', inTransit([KETTLE]));
    expect(conversation.seen).toMatchObject({ status: 'handed_off', offer: null, refunds: [] });
  });
});

describe('a cancellation', () => {
  it('refunds in full, and outlasts whatever the shop sends afterwards', async () => {
    const { customer, order, conversation } = await complaint('CANCEL', pending([EARBUDS, CABLE]));
    expect(await order.status()).toBe('PENDING');
    await conversation.approve();
    await conversation.becomes('resolved');
    for (const changes of [{}, { status: 'SHIPPED' }]) {
      await order.put(changes);
      expect(await order.status()).toBe('CANCELLED');
    }
    expect((await customer.complains({ reason: 'CANCEL', orderId: order.id })).seen.offer).toBeNull();
    expect(order.paidBack).toEqual([9840]);
  });

  it('pays nothing when the order was shipped after the offer', async () => {
    const { order, conversation } = await complaint('CANCEL', pending([KETTLE]));
    await order.put({ status: 'SHIPPED' });
    await conversation.approve();
    await conversation.becomes('resolved');
    expect(conversation.lastReply).toContain("can't cancel");
    expect(await order.status()).toBe('SHIPPED');
    expect(order.charge.createCalls).toBe(0);
  });

  it('that races the shipping is either cancelled, refunded and given to a person, or none of these', async () => {
    const races = await Promise.all([0, 1, 2, 3].map(() => complaint('CANCEL', pending([KETTLE]))));
    for (const [headStart, { order, conversation }] of races.entries()) {
      await conversation.approve();
      for (let read = 0; read < headStart * 2; read += 1) await conversation.read();
      await order.put({ status: 'SHIPPED' });
      const isCancelled = (await order.status()) === 'CANCELLED';
      await conversation.becomes(isCancelled ? 'handed_off' : 'resolved');
      if (isCancelled) await order.ledgerWith('succeeded');
      expect([
        ['CANCELLED', [4240], ['sent_anyway']],
        ['SHIPPED', [], []],
      ]).toContainEqual([
        await order.status(),
        order.paidBack,
        conversation.seen.tickets.map(({ cause }) => cause),
      ]);
    }
  });
});

describe('a return', () => {
  it('refunds the items when they arrive, once however often that is reported', async () => {
    const { customer, order, conversation } = await complaint(
      'CHANGED_MIND',
      delivered([EARBUDS, KETTLE]),
      one(KETTLE),
    );
    await conversation.approve();
    await order.becomes('RETURN_REQUESTED');
    await customer.isRefundedForALaterOrder();
    expect(order.charge.createCalls).toBe(0);

    await Promise.all([order.returnArrives(), order.returnArrives()]);
    await order.becomes('PARTIALLY_REFUNDED');
    await conversation.becomes('resolved');
    expect(order.paidBack).toEqual([3500]);
  });

  it('can be withdrawn until the goods arrive', async () => {
    const { order, conversation } = await complaint('CHANGED_MIND', delivered([KETTLE]));
    await conversation.approve();
    await order.becomes('RETURN_REQUESTED');
    await conversation.decline();
    await conversation.becomes('handed_off');
    await order.becomes('DELIVERED');
    expect(conversation.lastReply).toContain('withdrawn');

    await order.returnArrives();
    await conversation.until('a ticket for the goods', ({ tickets }) => tickets.length === 2);
    expect(conversation.lastReply).toContain('after its offer had closed');
    expect(order.charge.createCalls).toBe(0);
  });
});

describe('the amount', () => {
  it('shares out discount and tax, and a second refund, which needs a manager, makes up the total', async () => {
    const draft = {
      ...delivered([EARBUDS, KETTLE], { shippingFee: 0 }),
      discount: 1000,
      tax: 833,
      total: 11_233,
    };
    const { customer, order, conversation } = await complaint('DEFECTIVE', draft, one(KETTLE));
    await conversation.approve();
    await order.becomes('PARTIALLY_REFUNDED');

    const manager = await Staff.signIn(shop, 'manager');
    const second = await customer.reportsDefect(order, one(EARBUDS));
    expect(second.seen).toMatchObject({ status: 'awaiting_staff', offer: null });
    expect(await manager.exceptionOf(second)).toMatchObject({ grounds: ['repeat_refund'] });
    await manager.grants(second);
    await second.approve();
    await order.becomes('REFUNDED');
    // The kettle is 35/114 of the goods: 3500 - 307 of the discount + 256 of the tax.
    expect(order.paidBack).toEqual([3449, 7784]);
  });

  it('is taken from each of the charges that paid for the order', async () => {
    const customer = await shop.newCustomer();
    const orderId = randomId('ord');
    const part = (amount, days) =>
      customer.isCharged({
        orderId,
        amount,
        currency: 'USD',
        description: 'Instalment',
        capturedAt: daysAgo(days),
      });
    const charges = [await part(5000, 7), await part(3640, 6)];
    const order = new Purchase(
      shop,
      orderId,
      { ...delivered([EARBUDS]), customerId: customer.id },
      charges[0],
    );
    await order.put();
    const conversation = await customer.isRefunded(order);
    expect(charges.map(({ refunds }) => refunds)).toMatchObject([[{ amount: 5000 }], [{ amount: 3640 }]]);
    for (const { refunds } of charges) expect(conversation.replies.join()).toContain(refunds[0].id);
  });

  it('has no decimals in yen', async () => {
    const { order, conversation } = await complaint('DEFECTIVE', {
      ...delivered([EARBUDS, KETTLE]),
      currency: 'JPY',
    });
    expect(conversation.lastReply).toMatch(/12,?140 JPY/);
    await conversation.approve();
    await order.becomes('REFUNDED');
    expect(order.charge.refunds).toMatchObject([{ amount: 12_140, currency: 'jpy' }]);
  });

  it('is left to a person in a currency for which the rulebook states no limit', async () => {
    const { conversation } = await complaint('DEFECTIVE', { ...delivered([KETTLE]), currency: 'KWD' });
    expect(conversation.seen).toMatchObject({ status: 'handed_off', offer: null });
  });
});
