import { randomId } from '@redress/contracts';
import { until } from '@redress/testing';
import {
  ADDRESS,
  CABLE,
  KETTLE,
  Staff,
  approvesTerms,
  daysAgo,
  delivered,
  ok,
  openShop,
  pending,
  pendingActionOf,
  returnRegistered,
  shopAnswers,
  stocksHoodie,
} from '../driver';

const shop = openShop();
const one = ({ sku }) => [{ sku, quantity: 1 }];
const read = (order) => ok(shop.auditor.get(order.route));
const paidBack = (order, amounts) =>
  until(`refunds of ${amounts.join(' and ')}`, () => String(order.paidBack) === String(amounts));

async function complaint(draft, stated) {
  const customer = await shop.newCustomer();
  const order = await customer.buys(draft);
  return { customer, order, conversation: await customer.complains({ orderId: order.id, ...stated }) };
}

async function exchangeWithGoodsBack() {
  const { medium, small } = await stocksHoodie(shop);
  const story = await complaint(delivered([medium]), {
    reason: 'CHANGED_MIND',
    wants: 'exchange',
    exchangeFor: one(small),
  });
  expect(await approvesTerms(story.conversation)).toMatchObject({ remedy: 'exchange', amount: 1500 });
  await returnRegistered(story.conversation);
  await story.order.returnArrives();
  return { ...story, small };
}

it('ships an exchange after the return, and refunds the difference only once the shop has confirmed', async () => {
  const { customer, order, conversation, small } = await exchangeWithGoodsBack();
  expect(await pendingActionOf(shop, conversation)).toMatchObject({ kind: 'ship', items: one(small) });
  await customer.isRefundedForALaterOrder();
  expect(order.paidBack).toEqual([]);
  await shopAnswers(shop, conversation);
  await paidBack(order, [1500]);
  await conversation.becomes('resolved');
  const again = await customer.reportsDefect(order);
  expect([again.seen.status, again.seen.offers]).toEqual(['handed_off', []]);
});

it('does not take two equal payments of a balance for a duplicate charge', async () => {
  const { customer, order, conversation } = await exchangeWithGoodsBack();
  await pendingActionOf(shop, conversation);
  const balance = { orderId: order.id, amount: 500, currency: 'USD', description: 'Balance' };
  for (const days of [0.2, 0.1]) await customer.isCharged({ ...balance, capturedAt: daysAgo(days) });
  const { seen } = await customer.complains({ reason: 'DUPLICATE_CHARGE' });
  expect([seen.status, seen.refunds]).toEqual(['handed_off', []]);
});

it('lets staff refund an exchange that the shop refused, with no second return', async () => {
  const { order, conversation } = await exchangeWithGoodsBack();
  await shopAnswers(shop, conversation, 'refused');
  const operator = await Staff.signIn(shop, 'operator');
  await operator.ticketOf(conversation);
  await (await shop.newCustomer()).isRefundedForALaterOrder();
  await ok(operator.offers(conversation, { reason: 'CHANGED_MIND', orderId: order.id }));
  expect(await approvesTerms(conversation)).toMatchObject({ amount: 6000, returnRequired: false });
  await paidBack(order, [6000]);
});

it('offers the refund with the other remedies beside it, and gives the credit that is picked', async () => {
  const { customer, order, conversation } = await complaint(delivered([KETTLE]), { reason: 'DEFECTIVE' });
  const { id: choiceId } = conversation.seen.choices.find(({ means }) => means.wants === 'store_credit');
  await ok(customer.api.post(`${conversation.route}/messages`, { choiceId }));
  await conversation.until('the credit', ({ offers }) => offers.some(({ credit }) => credit));
  await conversation.say('yes please');
  expect(await shopAnswers(shop, conversation)).toMatchObject({ kind: 'store_credit', credit: 4240 });
  await conversation.becomes('resolved');
  expect(order.paidBack).toEqual([]);
});

it('edits and readdresses an order, and opens a ticket when it is sent as it was', async () => {
  const { customer, order, conversation } = await complaint(pending([KETTLE, CABLE]), {
    reason: 'CHANGE_ORDER',
    items: one(CABLE),
  });
  await approvesTerms(conversation);
  await shopAnswers(shop, conversation);
  await paidBack(order, [1200]);

  const moving = await customer.complains({ reason: 'CHANGE_ADDRESS', orderId: order.id, address: ADDRESS });
  expect(await approvesTerms(moving)).toMatchObject({ remedy: 'address_change', address: ADDRESS });
  expect(await shopAnswers(shop, moving)).toMatchObject({ address: ADDRESS });
  await order.put();
  expect(await read(order)).toMatchObject({ status: 'PENDING', items: [KETTLE], shippingAddress: ADDRESS });

  await order.put({ status: 'SHIPPED', shippingAddress: ADDRESS });
  await conversation.until('a ticket', ({ tickets }) => tickets.length);
});

it('pays each part of a return as it arrives, with no manager', async () => {
  const { order, conversation } = await complaint(delivered([{ ...CABLE, quantity: 3 }]), {
    reason: 'CHANGED_MIND',
  });
  await conversation.approve();
  await returnRegistered(conversation);
  await ok(shop.service.post(`${order.route}/return-receipts`, { items: one(CABLE) }));
  await paidBack(order, [1200]);
  await conversation.becomes('awaiting_return');
  await order.returnArrives();
  await paidBack(order, [1200, 2400]);
  await conversation.becomes('resolved');
  await order.becomes('PARTIALLY_REFUNDED');
});

it("offers goodwill within the operator's own limit, and never on a customer's word", async () => {
  const staff = randomId('operator');
  const [operator, manager] = [
    await Staff.signIn(shop, 'operator', staff),
    await Staff.signIn(shop, 'manager'),
  ];
  await manager.publishes(({ rules }) => ({
    rules: { ...rules, GOODWILL: { limits: [{ staff, upTo: { USD: 500 } }] } },
  }));
  const { customer, order, conversation } = await complaint(delivered([KETTLE]), {
    text: 'a person, please',
  });
  const goodwill = { reason: 'GOODWILL', orderId: order.id, amount: 500 };
  expect((await customer.api.post('/v1/cases', goodwill)).status).toBe(400);

  await ok(manager.offers(conversation, goodwill));
  await until('the denial', async () =>
    JSON.stringify(await operator.ticketOf(conversation)).includes('over_staff_limit'),
  );
  await ok(operator.offers(conversation, goodwill));
  await approvesTerms(conversation);
  await paidBack(order, [500]);
});

it("refunds a connected shop's cancellation only once the shop has confirmed it", async () => {
  const customer = await shop.newCustomer();
  const order = await customer.buys(pending([CABLE]));
  await order.connect();
  const cancels = async () => {
    const conversation = await customer.complains({ reason: 'CANCEL', orderId: order.id });
    await conversation.approve();
    return conversation.becomes('awaiting_staff');
  };
  const refused = await cancels();
  expect(refused.lastReply).toMatch(/passed the cancellation of order .* to the shop. It is not done/);
  expect(await shopAnswers(shop, refused, 'refused')).toMatchObject({ kind: 'cancel', shopOrderId: '5001' });
  await refused.becomes('handed_off');
  await customer.isRefundedForALaterOrder();
  expect([order.paidBack, await order.status()]).toEqual([[], 'PENDING']);

  const confirmed = await cancels();
  await shopAnswers(shop, confirmed);
  await confirmed.becomes('resolved');
  expect([order.paidBack, await order.status()]).toEqual([[order.facts.total], 'CANCELLED']);
  expect(confirmed.replies.filter((text) => text.includes('is cancelled'))).toHaveLength(1);
});

it("keeps an order's duties as a fee, and repeats a carrier's word on a parcel that is on its way", async () => {
  const customer = await shop.newCustomer();
  const draft = delivered([KETTLE]);
  const shipments = [
    { id: 'shp_1', kind: 'original', events: [{ status: 'delivery_failed', at: daysAgo(1) }] },
  ];
  const order = await customer.buys({
    ...draft,
    status: 'SHIPPED',
    shipments,
    duties: 700,
    total: draft.total + 700,
  });
  expect((await read(order)).items).toMatchObject([KETTLE, { kind: 'fee', unitPrice: 700 }]);
  expect((await customer.complains('where is my order?')).lastReply).toContain('could not deliver');
});
