import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { until } from '@redress/testing';
import { CABLE, EARBUDS, KETTLE, MONITOR, daysAgo, delivered, expectProblem, ok, openShop } from '../driver';

const folder = mkdtempSync(join(tmpdir(), 'redress-templates-'));
const file = join(folder, 'templates.yaml');
writeFileSync(
  file,
  'offer_items_and_shipping: "{amount} back for {items}, order {order}."\noffer_question: Deal?\n',
);
afterAll(() => rmSync(folder, { recursive: true }));

const shop = openShop({ env: { REDRESS_TEMPLATES_FILE: file } });

async function complaint(draft, reason = 'DEFECTIVE') {
  const customer = await shop.newCustomer();
  const order = await customer.buys(draft);
  return { customer, order, conversation: await customer.complains({ reason, orderId: order.id }) };
}

const crowd = (size, make) => Promise.all(Array.from({ length: size }, (_, i) => make(i)));

async function incidentsAbout(name) {
  const { items } = await ok(shop.auditor.get('/v1/tickets?limit=100'));
  return items.filter(({ incident }) => incident && Object.values(incident.failure).includes(name));
}

const openIncident = (name, customers) =>
  until(`an incident about ${name} with ${customers} customers`, async () =>
    (await incidentsAbout(name)).find(
      ({ status, incident }) => status === 'open' && incident.customers === customers,
    ),
  );

const casesOf = ({ incident }) => incident.cases.map(({ caseId }) => caseId).sort();
const idsOf = (complaints) => complaints.map(({ conversation }) => conversation.seen.id).sort();

describe('a failure that recurs across customers', () => {
  it('opens one ticket for eight at once, which holds up no refund and is for staff alone', async () => {
    const complaints = await crowd(8, () => complaint(delivered([EARBUDS])));
    const ticket = await openIncident(EARBUDS.sku, 8);
    expect(await incidentsAbout(EARBUDS.sku)).toHaveLength(1);
    expect(casesOf(ticket)).toEqual(idsOf(complaints));
    expect(await ok(shop.auditor.get(`/v1/tickets/${ticket.id}`))).toEqual(ticket);

    const { customer, order, conversation } = complaints.find(
      (each) => each.customer.id === ticket.customerId,
    );
    await conversation.approve();
    await order.becomes('REFUNDED');
    expect((await conversation.becomes('resolved')).seen.tickets).toEqual([]);
    expectProblem(await customer.api.get(`/v1/tickets/${ticket.id}`), 403);
    const operator = await shop.as('operator');
    expectProblem(await operator.post(`/v1/tickets/${ticket.id}/offers`, { reason: 'DEFECTIVE' }), 409);
  });

  it('opens anew after closing, on new failures only', async () => {
    const [earlier] = await crowd(5, () => complaint(delivered([KETTLE])));
    const first = await openIncident(KETTLE.sku, 5);
    const operator = await shop.as('operator', 'noor');
    expect(await ok(operator.post(`/v1/tickets/${first.id}/close`, { note: 'Bad batch' }))).toMatchObject({
      status: 'closed',
      closed: { note: 'Bad batch' },
    });

    await earlier.customer.reportsDefect(earlier.order);
    const later = await crowd(5, () => complaint(delivered([KETTLE])));
    expect(casesOf(await openIncident(KETTLE.sku, 5))).toEqual(idsOf(later));
    const { items } = await ok(shop.auditor.get('/v1/tickets?status=closed'));
    expect(items).toMatchObject([
      { id: first.id, closed: { note: 'Bad batch' }, incident: { customers: 5 } },
    ]);
  });

  it('groups late and lost deliveries by carrier and method', async () => {
    const byNorthpost = (status) => ({
      ...delivered([CABLE]),
      status: status === 'lost' ? 'SHIPPED' : 'DELIVERED',
      shipments: [
        {
          id: 's1',
          kind: 'original',
          carrier: 'Northpost',
          promisedBy: daysAgo(4),
          events: [{ status, at: daysAgo(2) }],
        },
      ],
    });
    await crowd(3, () => complaint(byNorthpost('delivered'), 'LATE_DELIVERY'));
    await crowd(2, () => complaint(byNorthpost('lost'), 'NOT_RECEIVED'));
    expect(await openIncident('Northpost', 5)).toMatchObject({
      kind: 'incident',
      question: expect.stringContaining('standard deliveries by Northpost'),
    });
  });
});

describe("a shop's own templates", () => {
  it('word the offer, beside the defaults that it left alone', async () => {
    const { order, conversation } = await complaint(
      delivered([{ ...MONITOR, name: '{amount}', unitPrice: 1000 }]),
    );
    expect(conversation.lastReply).toBe(
      `I'm sorry about that. You told us that your {amount} arrived damaged or developed a fault. 17.40 USD back for {amount}, order ${order.id}. You don't need to send anything back. (If you prefer, answer 1 for a replacement, 2 for store credit, or 3 for something else.) Deal?`,
    );
    await conversation.say('yes');
    await order.becomes('REFUNDED');
  });
});
