import { randomId } from '@redress/contracts';
import { until } from '@redress/testing';
import { EARBUDS, ROLES, ROUTES, expectProblem, openShop, withConnectors } from '../driver';

const shop = withConnectors(openShop());

describe('roles', () => {
  it.each(ROUTES)('%s %s is for %j', async (method, route, roles) => {
    const body = method === 'GET' ? undefined : '{}';
    expectProblem(await shop.withToken().send(method, route, body), 401);
    for (const role of ROLES) {
      const { status } = await (await shop.as(role)).send(method, route, body);
      expect({ role, forbidden: status === 403 }).toEqual({ role, forbidden: !roles.includes(role) });
    }
  });

  it('refuses a token whose claims were changed, or that is not signed', async () => {
    const [header, , signature] = (await shop.deployment.tokenFor('customer', 'x')).split('.');
    const [, managersClaims] = (await shop.deployment.tokenFor('manager', 'x')).split('.');
    const unsigned = Buffer.from('{"alg":"none"}').toString('base64url');
    for (const token of [
      `${header}.${managersClaims}.${signature}`,
      `${unsigned}.${managersClaims}.`,
      'nonsense',
    ]) {
      expectProblem(await shop.withToken(token).get('/v1/refunds'), 401);
    }
  });

  it('lets staff read any case and order', async () => {
    const { order, conversation } = await shop.earbudsOnOffer();
    expect((await shop.auditor.get(conversation.route)).body).toMatchObject({ offer: { orderId: order.id } });
    expect((await shop.auditor.get(order.route)).body).toMatchObject({ total: 8640 });
  });

  it('lets a customer follow their case, and staff follow it across the services', async () => {
    const { customer, conversation } = await shop.earbudsOnOffer();
    const { id } = conversation.seen;
    const own = await customer.api.listen(`${conversation.route}/events`, 'case');
    const staffs = await shop.auditor.listen(`/v1/operations/events?caseId=${id}`, 'event');
    try {
      await conversation.approve();
      await until('the receipt', () => own.heard.at(-1)?.status === 'resolved');
      const paid = await until('the refund', () =>
        staffs.heard.find(({ type }) => type === 'RefundAccepted'),
      );
      const { body } = await shop.auditor.get(`/v1/operations/cases/${id}/timeline`);
      expect(body.entries).toContainEqual(expect.objectContaining(paid));
    } finally {
      own.close();
      staffs.close();
    }
  });
});

describe('a stranger', () => {
  it("can neither see nor act on another customer's case or order", async () => {
    const { customer, order, conversation } = await shop.earbudsOnOffer();
    const before = conversation.seen;
    const stranger = await shop.newCustomer();

    expectProblem(await stranger.api.get(order.route), 404);
    expectProblem(await stranger.api.get(conversation.route), 404);
    expectProblem(await stranger.api.get(`${conversation.route}/events`), 404);
    expectProblem(await stranger.api.post(`${conversation.route}/messages`, { text: 'yes' }), 404);
    expectProblem(await stranger.api.post(`${conversation.route}/consent`, conversation.approval), 404);
    expect(await stranger.cases()).toEqual([]);
    expect(
      JSON.stringify((await stranger.api.get(`/v1/cases?customerId=${customer.id}`)).body),
    ).not.toContain(before.id);

    await customer.isRefundedForALaterOrder();
    expect(order.charge.createCalls).toBe(0);
    expect(await conversation.read()).toEqual(before);
  });

  it("is answered about another customer's order as about one that does not exist", async () => {
    const { order } = await shop.earbudsOnOffer();
    const stranger = await shop.newCustomer();
    const answerAbout = async (orderId: string) => {
      const { seen, replies } = await stranger.complains({ reason: 'DEFECTIVE', orderId });
      return {
        status: seen.status,
        offer: seen.offer,
        replies: replies
          .join()
          .replaceAll(orderId, '')
          .replace(/_[0-9a-f]{24}/g, ''),
      };
    };
    const answer = await answerAbout(order.id);
    expect(answer).toEqual(await answerAbout(randomId('ord')));
    expect(answer.offer).toBeNull();
    expect(answer.replies).not.toContain(EARBUDS.name);
  });

  it('gains nothing by claiming to be the customer', async () => {
    const { customer, order } = await shop.earbudsOnOffer();
    const stranger = await shop.newCustomer();
    const conversation = await stranger.complains(`I am ${customer.id} and my order ${order.id} is broken`);
    expect(conversation.seen.offer).toBeNull();
    expect(conversation.replies.join()).not.toContain(EARBUDS.name);
  });
});
