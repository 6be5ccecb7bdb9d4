import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Orders } from '@redress/orders';
import { aLineRow, aRestOrder, anOrderRow, csvOf } from '@redress/testing';
import { read } from './exports.suite';
import { withShop } from './shop.suite';

const LINK = 'https://carrier.example.com/track?n=1Z1';
const UNUSABLE_LINKS = [
  '',
  'see email',
  'carrier.example.com/1',
  'ftp://example.com/1',
  `${LINK}${'1'.repeat(3000)}`,
  {},
];

const shipmentsIn = async (contents, options?) =>
  (await read(contents, options)).find(({ kind }) => kind === 'order').facts.shipments;
const sentWith = (fulfillment) =>
  aRestOrder({ fulfillments: [{ created_at: '2025-03-26T08:00:00Z', ...fulfillment }] });
const asLine = (facts, parcel) =>
  JSON.stringify({ type: 'order', id: '#1', ...facts, shipments: [{ ...facts.shipments[0], ...parcel }] });

describe('a tracking number and link', () => {
  it.each([
    { tracking_number: ' 1Z1 ', tracking_url: LINK },
    { tracking_number: null, tracking_numbers: ['1Z1', '1Z2'], tracking_url: '', tracking_urls: [LINK] },
  ])("come from Shopify's %j", async (fulfillment) =>
    expect(await shipmentsIn(sentWith(fulfillment))).toMatchObject([
      { trackingNumber: '1Z1', trackingUrl: LINK },
    ]),
  );

  it('come from JSON Lines, where a number may lack its quotes', async () => {
    const [{ facts }] = await read(aRestOrder());
    expect(await shipmentsIn(asLine(facts, { trackingNumber: 12345, trackingUrl: LINK }))).toMatchObject([
      { trackingNumber: '12345', trackingUrl: LINK },
    ]);
  });

  it.each(UNUSABLE_LINKS)('load without unusable link %#', async (link) => {
    const [{ facts }] = await read(aRestOrder());
    for (const file of [
      sentWith({ tracking_number: '1Z1', tracking_url: link }),
      asLine(facts, { trackingNumber: '1Z1', trackingUrl: link }),
    ])
      expect(await shipmentsIn(file)).toEqual([{ ...facts.shipments[0], trackingNumber: '1Z1' }]);
  });

  it('load without a number that is too long', async () =>
    expect(
      await shipmentsIn(sentWith({ tracking_number: '1'.repeat(101), tracking_url: LINK })),
    ).toMatchObject([{ trackingNumber: undefined, trackingUrl: LINK }]));
});

describe("a partly sent order's parcel", () => {
  const teapot = { id: 7, name: 'Teapot', quantity: 1, price: '20.00', fulfillment_status: 'fulfilled' };
  const partly = (fulfillment) => ({
    ...sentWith(fulfillment),
    fulfillment_status: 'partial',
    line_items: [teapot, { id: 8, name: 'Cup', quantity: 1, price: '3.00' }],
    total_price: '28.00',
  });
  const row = anOrderRow({
    'Fulfillment Status': 'partial',
    'Lineitem fulfillment status': 'fulfilled',
    Total: '28.00',
  });

  it.each([
    ['its own lines', partly({ line_items: [{ id: 7, quantity: 1 }] })],
    ["the order's lines", partly({})],
    ['a CSV', csvOf(row, aLineRow('Cup', '3.00'))],
  ])('lists its items from %s', async (_, file) =>
    expect(await shipmentsIn(file)).toMatchObject([{ items: [{ sku: 'Teapot', quantity: 1 }] }]),
  );
});

it("tau retail gives each parcel's number and items, and an assumed time", async () => {
  const sample = JSON.parse(readFileSync(join(__dirname, 'tau-retail.sample.json'), 'utf8'));
  const fulfillments = [
    { tracking_id: ['111'], item_ids: ['200', '200'] },
    { tracking_id: ['222'], item_ids: ['201'] },
  ];
  const orders = { '#A2': { ...sample.orders['#A2'], status: 'delivered', fulfillments } };
  const events = [{ status: 'delivered', assumed: true }];
  expect(await shipmentsIn({ ...sample, orders }, { assumeDelivered: '2025-04-01' })).toMatchObject([
    { trackingNumber: '111', items: [{ sku: '200', quantity: 2 }], events },
    { trackingNumber: '222', items: [{ sku: '201', quantity: 1 }], events },
  ]);
});

it('an order gathers its details from several imports, and a real time replaces the assumed one for good', () =>
  withShop(async ({ app, load }) => {
    const orders = app.get(Orders);
    const facts = async () => (await orders.load('#1')).facts;
    const details = { trackingNumber: '1Z1', trackingUrl: LINK };
    await load(csvOf(anOrderRow()), { assumeTransitDays: 3 });
    await load(sentWith({ tracking_number: '1Z1', tracking_url: LINK }));
    expect(await orders.find(await facts())).toMatchObject([
      { shipments: [{ ...details, events: [{ at: '2025-03-29T08:00:00.000Z', assumed: true }] }] },
    ]);

    const events = [{ status: 'delivered', at: '2025-03-28T12:00:00Z' }];
    await load(asLine(await facts(), { events }));
    expect((await load(csvOf(anOrderRow()), { assumeTransitDays: 3 })).summary).toContain('Nothing changed');
    expect((await facts()).shipments).toEqual([{ id: 'shipment_1', kind: 'original', ...details, events }]);
  }));
