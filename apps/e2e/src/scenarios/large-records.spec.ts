import { until } from '@redress/testing';
import { ok, daysAgo, delivered, openShop } from '../driver';

const shop = openShop();

const linesOf = (order: number, name: string) =>
  Array.from({ length: 200 }, (_, line) => ({
    sku: `S${order}-${line}`,
    name: `${name} ${line}`.slice(-300),
    quantity: 1,
    unitPrice: 500,
  }));

async function customerWith(count: number, draftOf: (n: number) => ReturnType<typeof delivered>) {
  const customer = await shop.newCustomer();
  const orders = [];
  for (let n = 0; n < count; n++) orders.push(await customer.buys(draftOf(n)));
  return { customer, orders };
}

describe('a customer whose orders fit no one message', () => {
  it('is asked which, gets an offer, hears where they are, and reaches a person', async () => {
    const name = 'Zinc-plated coach screw, hex head, tub of 250. '.repeat(7);
    const { customer, orders } = await customerWith(14, (n) => delivered(linesOf(n, name)));
    const offered = await customer.reportsDefect(orders[0], [{ sku: 'S0-0', quantity: 1 }]);
    expect(offered.offer.amount).toBe(500);
    const asked = await customer.complains({ reason: 'DEFECTIVE' });
    expect(asked.seen.status).toBe('awaiting_customer');
    expect((await customer.complains('where is my order?')).seen.tickets).toEqual([]);
    const [{ id }] = (await customer.complains('I want to talk to a person')).seen.tickets;
    const evidence = await until(
      'the evidence',
      async () => (await ok(shop.auditor.get(`/v1/tickets/${id}`))).evidence,
    );
    const named = [...evidence.orders.map((order) => order.id), ...evidence.moreOrders];
    expect(named.toSorted()).toEqual(orders.map((order) => order.id).toSorted());
  });

  it('is answered about an order with 50 shipments of 100 events', async () => {
    const events = Array.from({ length: 100 }, (_, n) => ({
      status: n < 99 ? 'in_transit' : 'delivered',
      at: daysAgo(4 - n / 100),
    }));
    const shipments = Array.from({ length: 50 }, (_, n) => ({ id: `shp_${n}`, kind: 'original', events }));
    const { customer, orders } = await customerWith(3, (n) => ({
      ...delivered(linesOf(n, 'Screw')),
      shipments: shipments.slice(0, 25),
    }));
    for (const order of orders) await order.put({ shipments: shipments.slice(25) });
    const offered = await customer.reportsDefect(orders[0], [{ sku: 'S0-0', quantity: 1 }]);
    expect(offered.offer.amount).toBe(500);
  });

  it('gets a person at once if they cannot be carried and none is named', async () => {
    const { customer, orders } = await customerWith(27, (n) => delivered(linesOf(n, '螺'.repeat(300))));
    expect((await customer.complains('something is broken')).seen.status).toBe('handed_off');
    const offered = await customer.reportsDefect(orders[0], [{ sku: 'S0-0', quantity: 1 }]);
    expect(offered.offer.amount).toBe(500);
  });
});
