import { randomId } from '@redress/contracts';
import { EARBUDS, daysAgo, delivered, expectProblem, ok, openShop } from '../driver';

const shop = openShop();

const anOrder = (changes: object = {}) => ({
  ...delivered([EARBUDS]),
  customerId: randomId('cus'),
  ...changes,
});

describe('a bad order is refused, and not stored', () => {
  it.each([
    ['a total that does not add up', { total: 8641 }, 'total'],
    ['a fractional amount', { items: [{ ...EARBUDS, unitPrice: 79.5 }] }, 'items[0].unitPrice'],
    ['an amount as text', { total: '8640' }, 'total'],
    ['a negative fee', { shipping: { method: 'standard', fee: -1 } }, 'shipping.fee'],
    ['an unknown currency', { currency: 'ZZZ' }, 'currency'],
    ['a day that does not exist', { placedAt: '2026-02-30T10:00:00Z' }, 'placedAt'],
    ['a status that only a refund can give', { status: 'REFUNDED' }, 'status'],
    ['no customer', { customerId: undefined }, 'customerId'],
  ])('%s', async (_, changes, field) => {
    const route = `/v1/orders/${randomId('ord')}`;
    expectProblem(await shop.service.put(route, anOrder(changes)), 400, field);
    expectProblem(await shop.auditor.get(route), 404);
  });

  it.each([
    ['malformed JSON', '{"customerId": ', 400],
    ['a list for a body', '[]', 400],
    ['a body past the limit', JSON.stringify(anOrder({ note: 'x'.repeat(256 * 1024) })), 413],
  ])('%s', async (_, body, status) => {
    const route = `/v1/orders/${randomId('ord')}`;
    expectProblem(await shop.service.send('PUT', route, body), status);
    expectProblem(await shop.auditor.get(route), 404);
  });

  it('leaves the earlier facts as they were', async () => {
    const { order } = await shop.earbudsOnOffer();
    expectProblem(await shop.service.put(order.route, { ...order.facts, total: 1 }), 400, 'total');
    expect(await ok(shop.auditor.get(order.route))).toMatchObject({ total: 8640 });
  });
});

describe('other bad input names its field', () => {
  it.each([
    [{ amount: 86.4 }, 'amount'],
    [{ currency: 'usd' }, 'currency'],
  ])('a payment with %j', async (changes, field) => {
    const payment = {
      customerId: 'x',
      amount: 8640,
      currency: 'USD',
      description: '',
      capturedAt: daysAgo(1),
    };
    expectProblem(
      await shop.service.put(`/v1/payments/${randomId('ch')}`, { ...payment, ...changes }),
      400,
      field,
    );
  });

  it('a customer with no proper email address', async () => {
    expectProblem(await shop.service.put('/v1/customers/x', { name: 'Ines', email: 'ines' }), 400, 'email');
  });

  it.each([
    ['nothing in it', {}, 'text'],
    ['blank text', { text: '  ' }, 'text'],
    ['text past the limit', { text: 'x'.repeat(4001) }, 'text'],
    ['an unknown reason', { reason: 'BORED' }, 'reason'],
    ['half an item', { reason: 'DEFECTIVE', items: [{ sku: 'x', quantity: 0.5 }] }, 'items[0].quantity'],
  ])('a complaint with %s opens no case', async (_, complaint, field) => {
    const customer = await shop.newCustomer();
    expectProblem(await customer.api.post('/v1/cases', complaint), 400, field);
    expect(await customer.cases()).toEqual([]);
  });

  it('a message past the limit leaves the case as it was', async () => {
    const { customer, conversation } = await shop.earbudsOnOffer();
    const before = conversation.seen;
    expectProblem(
      await customer.api.post(`${conversation.route}/messages`, { text: 'x'.repeat(4001) }),
      400,
      'text',
    );
    expect(await conversation.read()).toEqual(before);
  });

  it('an id past the limit', async () => {
    expectProblem(await shop.service.put(`/v1/orders/${'x'.repeat(201)}`, anOrder()), 400, 'id');
  });
});

describe("the shop's own ids", () => {
  it.each(['#W', 'eu/2026/', 'a b?c=%2F&', 'заказ-'])('may start with "%s"', async (prefix) => {
    const customer = await shop.newCustomer({ id: randomId(prefix) });
    const order = await customer.buys(delivered([EARBUDS]), { orderId: randomId(prefix) });
    await customer.isRefunded(order);
    expect(await order.ledgerWith('succeeded')).toMatchObject([{ orderId: order.id, amount: 8640 }]);
    expect(await ok(customer.api.get(order.route))).toMatchObject({ id: order.id, customerId: customer.id });
  });
});
