import { DAY, MINUTE, sum } from '@redress/contracts';
import { until } from '@redress/testing';
import {
  KETTLE,
  Staff,
  daysAgo,
  delivered,
  expectProblem,
  ok,
  openShop,
  pending,
  replacedPuzzle,
} from '../driver';

const shop = openShop();
let manager: Staff;

beforeAll(async () => (manager = await Staff.signIn(shop, 'manager', 'kim')));
beforeEach(() => manager.publishes(() => ({})));

const times = (count, make) => Promise.all(Array.from({ length: count }, make));
const paidBackOn = (stories) => sum(stories.flatMap(({ order }) => order.paidBack));

async function kettleCase(customer?, currency = 'USD') {
  customer ??= await shop.newCustomer();
  const order = await customer.buys({ ...delivered([KETTLE], { shippingFee: 0 }), currency });
  return { customer, order, conversation: await customer.reportsDefect(order) };
}

async function puzzleCase() {
  const customer = await shop.newCustomer();
  const order = await customer.buys(replacedPuzzle());
  return { order, conversation: await customer.complains({ reason: 'REPLACEMENT_LOST', orderId: order.id }) };
}

async function duplicateCase() {
  const customer = await shop.newCustomer();
  const plan = { amount: 2900, currency: 'USD', description: 'Monthly plan' };
  await customer.isCharged({ ...plan, capturedAt: daysAgo(1.1) });
  const later = await customer.isCharged({ ...plan, capturedAt: daysAgo(1) });
  return { later, conversation: await customer.complains({ reason: 'DUPLICATE_CHARGE' }) };
}

const withoutTheException = ({ rules }) => ({
  rules: { ...rules, REPLACEMENT_LOST: { windowDays: 30, exceptionOutsideWindow: false } },
});

describe('a new rulebook', () => {
  it('keeps an offer whose terms stay the same', async () => {
    const { order, conversation } = await kettleCase();
    await manager.publishes(() => ({ offerValidHours: 12 }));
    await conversation.approve();
    await conversation.becomes('resolved');
    expect(order.paidBack).toEqual([3500]);
  });

  it('voids at once an offer whose terms change, and asks again', async () => {
    const { order, conversation } = await kettleCase();
    const { approval } = conversation;
    await manager.publishes(({ rules }) => ({
      rules: { ...rules, DEFECTIVE: { windowDays: 30, keepItemsUnder: { USD: 100 } } },
    }));
    await conversation.until('an offer with a return', ({ offer }) => offer?.returnRequired);
    expectProblem(await conversation.consent(approval), 409);
    expect(order.charge.createCalls).toBe(0);
  });

  it('keeps a waiting exception, and a grant, whose terms stay the same', async () => {
    const { order, conversation } = await puzzleCase();
    await manager.publishes(() => ({ offerValidHours: 12 }));
    await manager.grants(conversation);
    await manager.publishes(() => ({ offerValidHours: 6 }));
    await conversation.approve();
    await order.becomes('REFUNDED');
  });

  it('that lowers the daily cap asks the manager once, on every ground', async () => {
    await manager.publishes(() => ({ caps: { perDay: { USD: 100_000_000 } } }));
    const [waiting, taking] = [await puzzleCase(), await kettleCase()];
    await taking.conversation.approve();
    await taking.order.becomes('REFUNDED');
    await manager.publishes(() => ({ caps: { perDay: { USD: 5000 } } }));
    await manager.decides(waiting.conversation, 'grant');
    await until('an exception for the cap', async () => {
      const query = {
        status: 'pending',
        caseId: waiting.conversation.seen.id,
        customerId: waiting.conversation.seen.customerId,
      };
      const { items } = await manager.api.call('GET /v1/exceptions', { query });
      return items[0]?.grounds.includes('daily_cap');
    });
  });

  it('that ends review mode offers what waited for a manager', async () => {
    await manager.publishes(() => ({ mode: 'review' }));
    const { order, conversation } = await kettleCase();
    await manager.publishes(() => ({}));
    await conversation.until('the offer', ({ offer }) => offer);
    expect(conversation.replies.join()).not.toContain('Something changed');
    await conversation.approve();
    await order.becomes('REFUNDED');
  });

  it('in review mode tells a customer who cancels that the cancellation waits', async () => {
    await manager.publishes(() => ({ mode: 'review' }));
    const customer = await shop.newCustomer();
    const order = await customer.buys(pending([KETTLE]));
    const conversation = await customer.complains({ reason: 'CANCEL', orderId: order.id });
    expect(conversation.lastReply).toContain(
      `the cancellation of order ${order.id} needs a manager's approval`,
    );
  });

  it('in shadow mode lets no waiting exception become an offer', async () => {
    const { conversation } = await puzzleCase();
    const { id } = await manager.exceptionOf(conversation);
    await manager.publishes(() => ({ mode: 'shadow' }));
    expectProblem(
      await manager.api.post(`/v1/exceptions/${id}/decision`, { decision: 'grant', note: '' }),
      409,
    );
    expect((await conversation.becomes('handed_off')).seen.offers).toEqual([]);
  });

  it('says which version decisions record after a stop and a resume', async () => {
    await manager.publishes(() => ({ offerValidHours: 7 }));
    for (const stopped of [true, false])
      await ok(manager.api.put('/v1/rulebooks/current/stop-switch', { stopped, note: 'A drill.' }));
    const { version, decidingVersion } = await manager.api.call('GET /v1/rulebooks/current', {});
    expect(decidingVersion).toBe(version - 2);
  });

  it('that lets an exception expire before it escalates has it escalate halfway', async () => {
    await manager.publishes(() => ({ exceptions: { escalateAfterHours: 24, expireAfterHours: 10 } }));
    const { requestedAt, escalatesAt } = await manager.exceptionOf((await puzzleCase()).conversation);
    expect(Date.parse(escalatesAt) - Date.parse(requestedAt)).toBe(300 * MINUTE);
  });

  it('that allows no exception sends a lost replacement to a person', async () => {
    await manager.publishes(withoutTheException);
    const { conversation } = await puzzleCase();
    expect(await manager.ticketOf(conversation)).toMatchObject({ denial: { code: 'exception_not_allowed' } });
    expect(conversation.seen).toMatchObject({ status: 'handed_off', offer: null });
  });

  it('that allows no exception voids one that was granted', async () => {
    const { order, conversation } = await puzzleCase();
    await manager.grants(conversation);
    await manager.publishes(withoutTheException);
    await conversation.becomes('handed_off');
    expect(order.charge.createCalls).toBe(0);
  });

  it('is refused from an operator, and with a typo', async () => {
    const { rulebook } = await ok(manager.api.get('/v1/rulebooks/current'));
    expectProblem(await (await shop.as('operator')).post('/v1/rulebooks', { rulebook, note: 'Mine.' }), 403);
    const typo = await manager.api.post('/v1/rulebooks', {
      rulebook: { ...rulebook, mdoe: 'shadow' },
      note: 'Careful.',
    });
    expectProblem(typo, 400, 'rulebook.mdoe');
  });
});

it('keeps an exception from a manager whose limit it is over', async () => {
  await manager.publishes(() => ({
    exceptions: { approveUpTo: { USD: 4599 }, approvers: [{ manager: 'kim ', upTo: { USD: 4600 } }] },
  }));
  const { conversation } = await puzzleCase();
  const { body } = await (await Staff.signIn(shop, 'manager')).decides(conversation, 'grant');
  expect(body).toMatchObject({ code: 'over_approver_limit', detail: expect.stringContaining('45.99 USD') });
  await manager.grants(conversation);
  expect(conversation.offer.amount).toBe(4600);
});

it('in shadow mode sends and pays nothing, and leaves each draft on a ticket', async () => {
  await manager.publishes(() => ({ mode: 'shadow' }));
  const [kettle, duplicate] = [await kettleCase(), await duplicateCase()];
  const vague = await kettle.customer.complains('refund my order');
  const drafts = [
    [kettle.conversation, '35.00 USD'],
    [duplicate.conversation, '29.00 USD'],
    [vague, 'Something else'],
  ];
  for (const [conversation, words] of drafts)
    expect(await manager.ticketOf(conversation)).toMatchObject({
      cause: 'shadow_mode',
      draft: expect.stringContaining(words),
    });
  await kettle.conversation.say('yes');

  await manager.publishes(() => ({ mode: 'live' }));
  await kettle.customer.isRefundedForALaterOrder();
  for (const [conversation] of drafts) {
    expect(await conversation.read()).toMatchObject({ status: 'handed_off', offer: null, refunds: [] });
    expect(conversation.replies).toEqual([]);
  }
  expect([kettle.order.charge.createCalls, duplicate.later.createCalls]).toEqual([0, 0]);
});

it('in review mode has a manager approve every refund, even one that needs no consent', async () => {
  await manager.publishes(() => ({ mode: 'review' }));
  const [kettle, duplicate] = [await kettleCase(), await duplicateCase()];
  for (const { conversation } of [kettle, duplicate])
    expect(await manager.exceptionOf(conversation)).toMatchObject({ grounds: ['review'] });
  await manager.grants(kettle.conversation);
  await kettle.conversation.approve();
  await kettle.order.becomes('REFUNDED');
  expect(duplicate.later.createCalls).toBe(0);

  await ok(manager.decides(duplicate.conversation, 'grant'));
  await duplicate.conversation.becomes('resolved');
  expect(duplicate.later.refunds).toMatchObject([{ amount: 2900 }]);
});

describe('a cap', () => {
  /** Approves all the offers at once, and answers with the cases that then wait for a manager. */
  async function race(stories) {
    await Promise.all(stories.map(({ conversation }) => conversation.approve()));
    await Promise.all(stories.map(({ conversation }) => conversation.answered()));
    return stories.filter(({ conversation }) => conversation.seen.status === 'awaiting_staff');
  }

  async function expectOnlyAManagerPasses(ground, { order, conversation }) {
    expect(await manager.exceptionOf(conversation)).toMatchObject({ grounds: [ground] });
    expect(order.charge.createCalls).toBe(0);
    await manager.grants(conversation);
    await conversation.approve();
    await order.becomes('REFUNDED');
  }

  it('per refund lets its own amount through, and nothing above', async () => {
    await manager.publishes(() => ({ caps: { perRefund: { USD: 3500, EUR: 3499 } } }));
    const [within, above] = await Promise.all([
      times(3, () => kettleCase()),
      times(3, () => kettleCase(undefined, 'EUR')),
    ]);
    await race(within);
    expect([paidBackOn(within), paidBackOn(above)]).toEqual([10_500, 0]);
    await expectOnlyAManagerPasses('refund_cap', above[0]);
  });

  it('per customer holds when they approve six offers at once', async () => {
    await manager.publishes(() => ({ caps: { perCustomer: { USD: 7000 } } }));
    const customer = await shop.newCustomer();
    const stories = await times(6, () => kettleCase(customer));
    const held = await race(stories);
    expect([paidBackOn(stories), held.length]).toEqual([7000, 4]);
    await expectOnlyAManagerPasses('customer_cap', held[0]);
  });

  it('per day holds when ten customers approve at once', async () => {
    // The cap starts afresh at midnight UTC.
    await until('a minute to be left of the day', () => DAY - (Date.now() % DAY) > MINUTE, 2 * MINUTE);
    await manager.publishes(() => ({ caps: { perDay: { GBP: 12_000 } } }));
    const stories = await times(10, () => kettleCase(undefined, 'GBP'));
    const held = await race(stories);
    expect([paidBackOn(stories), held.length]).toEqual([10_500, 7]);
    await expectOnlyAManagerPasses('daily_cap', held[0]);
  }, 240_000);
});
