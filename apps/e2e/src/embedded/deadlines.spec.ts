import { DAY, HOUR } from '@redress/contracts';
import { until } from '@redress/testing';
import { KETTLE, Shop, Staff, delivered, expectProblem, ok, replacedPuzzle } from '../driver';
import { InProcessDeployment } from '../driver/in-process-deployment';

let shop: Shop<InProcessDeployment>;
let manager: Staff;

beforeEach(async () => {
  shop = new Shop();
  await shop.open((env) => new InProcessDeployment(env), {});
  manager = await Staff.signIn(shop, 'manager');
});
afterEach(() => shop.close());

async function complaint(reason, draft) {
  const customer = await shop.newCustomer();
  const order = await customer.buys(draft);
  return { order, conversation: await customer.complains({ reason, orderId: order.id }) };
}

async function escalated() {
  const story = await complaint('REPLACEMENT_LOST', replacedPuzzle());
  shop.deployment.skip(25 * HOUR);
  expect(await manager.ticketOf(story.conversation)).toMatchObject({ kind: 'escalation' });
  return story;
}

describe('an exception that nobody decides', () => {
  it('is escalated after a day, with a word to the customer, and can still be granted and paid', async () => {
    const { order, conversation } = await escalated();
    expect(conversation.lastReply).toContain('escalated');
    expect(await manager.exceptionOf(conversation)).toMatchObject({ escalated: true });
    await manager.grants(conversation);
    await conversation.approve();
    await conversation.becomes('resolved');
    expect(order.paidBack).toEqual([4600]);
    expect(conversation.seen.tickets).toMatchObject([{ status: 'closed' }]);
  });

  it('expires after three days, and the case goes to a person', async () => {
    const { order, conversation } = await escalated();
    const { id } = await manager.exceptionOf(conversation);
    shop.deployment.skip(2 * DAY);
    await conversation.becomes('handed_off');
    expect(conversation.lastReply).toContain('no manager decided');
    expectProblem(
      await manager.api.post(`/v1/exceptions/${id}/decision`, { decision: 'grant', note: '' }),
      409,
    );
    expect(order.charge.createCalls).toBe(0);
  });
});

describe('an offer', () => {
  it('can be approved in its last hour', async () => {
    const { order, conversation } = await shop.earbudsOnOffer();
    shop.deployment.skip(23 * HOUR);
    await conversation.approve();
    await order.becomes('REFUNDED');
    expect(order.paidBack).toEqual([8640]);
  });

  it('expires after a day, and neither a yes nor the button revives it', async () => {
    const { order, conversation } = await shop.earbudsOnOffer();
    const { approval } = conversation;
    shop.deployment.skip(25 * HOUR);
    await conversation.until('the expiry', ({ offer }) => !offer);
    expect(conversation.lastReply).toContain('has expired');
    expectProblem(await conversation.consent(approval), 409);
    await conversation.say('yes');
    expect(order.charge.createCalls).toBe(0);

    await conversation.say('the earbuds are still broken');
    expect(conversation.offer.id).not.toBe(approval.offerId);
  });
});

describe('a return', () => {
  async function awaited() {
    const story = await complaint('CHANGED_MIND', delivered([KETTLE], { days: 29, shippingFee: 0 }));
    await story.conversation.approve();
    await story.order.becomes('RETURN_REQUESTED');
    return story;
  }

  it('keeps its terms after the offer and the window have run out', async () => {
    const { order, conversation } = await awaited();
    await conversation.becomes('awaiting_return');
    shop.deployment.skip(10 * DAY);
    await order.returnArrives();
    await order.becomes('REFUNDED');
    expect(order.paidBack).toEqual([3500]);
  });

  it('goes to a person when it has not come in 30 days', async () => {
    const { order, conversation } = await awaited();
    await conversation.becomes('awaiting_return');
    shop.deployment.skip(31 * DAY);
    expect(await manager.ticketOf(conversation)).toMatchObject({ cause: 'return_overdue' });
    await order.becomes('DELIVERED');

    await order.returnArrives();
    await conversation.until('a ticket for the goods', ({ tickets }) => tickets.length === 2);
    expect(await manager.ticketOf(conversation)).toMatchObject({ cause: 'return_unexpected' });
    expect(await order.status()).toBe('DELIVERED');
    expect(order.charge.createCalls).toBe(0);
  });
});

it('marks tickets overdue after a day, and apologises only where nobody has replied', async () => {
  const customer = await shop.newCustomer();
  const [ignored, answered] = [
    await customer.complains('a person, please'),
    await customer.complains('a person, please'),
  ];
  await ok(manager.api.post(`${answered.route}/messages`, { text: 'I am looking into it.' }));
  shop.deployment.skip(25 * HOUR);
  for (const conversation of [ignored, answered])
    await until('the ticket to be overdue', async () => (await manager.ticketOf(conversation)).overdue);
  expect((await ignored.read()).messages.at(-1).text).toContain('nobody has replied');
  expect((await answered.read()).messages.at(-1).from).toBe('staff');
});
