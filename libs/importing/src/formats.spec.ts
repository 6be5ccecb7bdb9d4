import { customerIdOf } from '@redress/shop-records';
import { aStripeCharge, aRestOrder, anOrderRow, csvOf } from '@redress/testing';
import { read } from './exports.suite';
import { openText } from './files/text';

describe("Shopify's JSON", () => {
  it.each([
    ['one order', { order: aRestOrder() }],
    ['a page', { orders: [aRestOrder()] }],
    ['a list', [aRestOrder()]],
    ['a webhook body', aRestOrder()],
  ])('as %s gives what the CSV gives', async (_, document) => {
    const [fromCsv] = await read(csvOf(anOrderRow()));
    expect(await read(document)).toEqual([{ ...fromCsv, kind: 'order', place: 'record 1' }]);
  });

  it('takes the payment and its refunds from the transactions, each once', async () => {
    const refund = (id, change) => ({ id, kind: 'refund', status: 'success', amount: '5.00', ...change });
    const [{ payments }] = await read(
      aRestOrder({
        refunds: [
          {
            transactions: [refund(2, { authorization: 're_1' }), refund(3), refund(4, { status: 'failure' })],
          },
        ],
        transactions: [
          { id: 1, kind: 'sale', status: 'success', amount: '25.00', authorization: 'ch_1' },
          refund(3),
        ],
      }),
    );
    expect(payments).toMatchObject([
      { id: 'ch_1', stated: { amount: 2500, refunded: 1000, refunds: [{ gatewayId: 're_1', amount: 500 }] } },
    ]);
  });

  it.each(['failure', 'in_transit'])('assumes no delivery against a carrier that says %s', async (status) => {
    const order = aRestOrder({ fulfillments: [{ shipment_status: status }] });
    const [{ facts }] = await read(order, { assumeDelivered: '2025-04-01T00:00:00Z' });
    expect(facts).toMatchObject({ status: 'SHIPPED', shipments: [{ events: [] }] });
  });

  it('counts duties as tax, as the CSV does', async () => {
    const duties = { shop_money: { amount: '3.00' }, presentment_money: { amount: '3.30' } };
    const order = aRestOrder({
      taxes_included: false,
      original_total_duties_set: duties,
      total_price: '28.00',
    });
    const [[fromJson], [fromCsv]] = await Promise.all([
      read(order),
      read(csvOf(anOrderRow({ Duties: '3.00', Total: '28.00' }))),
    ]);
    expect(fromCsv.facts.tax).toBe(300);
    expect(fromJson.facts).toEqual(fromCsv.facts);
  });

  it('reads a tip, whatever its line is called', async () => {
    const line_items = [...aRestOrder().line_items, { name: 'Trinkgeld', quantity: 1, price: '3.00' }];
    const order = aRestOrder({
      line_items,
      subtotal_price: '20.00',
      total_tip_received: '3.00',
      total_price: '28.00',
    });
    expect(await read(order)).toMatchObject([{ facts: { total: 2800, discount: 0 } }]);
  });

  it('reads a number by its digits', async () => {
    const text = JSON.stringify(aRestOrder()).replace('"25.00"', '25.000000000000001');
    expect((await read(text))[0].cause).toContain('25.000000000000001 is not an amount');
  });
});

describe("Stripe's charges", () => {
  it.each([
    ['one charge', aStripeCharge()],
    ['a list object', { object: 'list', data: [aStripeCharge()] }],
    ['an array', [aStripeCharge()]],
    ['an event', { object: 'event', data: { object: aStripeCharge(), previous_attributes: {} } }],
  ])("as %s name Shopify's customer and order", async (_, document) =>
    expect(await read(document)).toMatchObject([
      { id: 'ch_1', customerIds: [customerIdOf('ana@example.com')], stated: { orderId: '#1', amount: 2500 } },
    ]),
  );

  it('leave out money that was never taken', async () =>
    expect(
      await read([aStripeCharge({ captured: false }), aStripeCharge({ status: 'failed' })]),
    ).toMatchObject([{ kind: 'skipped' }, { kind: 'skipped' }]));

  it('are reported if they are captured, yet for nothing', async () =>
    expect((await read(aStripeCharge({ amount_captured: 0 })))[0].cause).toContain(
      'the amount captured is 0',
    ));

  it("are converted from Stripe's units", async () =>
    expect((await read(aStripeCharge({ currency: 'isk' })))[0].stated.amount).toBe(25));

  it("list neither failed refunds nor Redress's own", async () => {
    const data = [
      { id: 're_1', amount: 100, status: 'succeeded' },
      { id: 're_2', amount: 200, status: 'failed' },
      { id: 're_3', amount: 300, status: 'pending', metadata: { redress_refund_id: 'r1' } },
    ];
    expect((await read(aStripeCharge({ amount_refunded: 400, refunds: { data } })))[0].stated).toMatchObject({
      refunded: 400,
      refunds: [{ gatewayId: 're_1', amount: 100 }],
    });
  });
});

it('JSON Lines report a bad line by its number, and go on', async () => {
  const payment =
    '{"type":"payment","id":"ch_1","customerId":"c","amount":500,"currency":"USD","description":"","capturedAt":"2025-03-25T10:00:00Z","refunded":100}';
  const lines = [
    '{"type":',
    '{"type":"customer","id":"c","name":"Ana","email":"ana@example.com"}',
    '',
    '{"type":"contact","id":"k","customerId":"c","summary":"Late","at":"2025-03-25T10:00:00Z"}',
    payment.replace('500', '5.01'),
    payment.replace('refunded', 'refund'),
    payment,
  ];
  expect(await read(lines.join('\r\n'))).toMatchObject([
    { place: 'line 1', cause: expect.stringContaining('not JSON') },
    { kind: 'customer', id: 'c' },
    { kind: 'contact', customerId: 'c' },
    { place: 'line 5', id: 'ch_1', cause: expect.stringContaining('amount must be a whole number') },
    { place: 'line 6', cause: 'refund is not a known field' },
    { kind: 'payment', stated: { amount: 500, refunded: 100 } },
  ]);
});

it.each([
  ['it is empty', ' \n'],
  ['not JSON', '{"users":'],
  ['not recognised', '[{"a":1}]'],
  ['not recognised', 'a,b,c\n1,2,3\n'],
  ['a Stripe refund object', { object: 'event', data: { object: { object: 'refund' } } }],
  ['a Stripe payment_intent object', { object: 'list', data: [{ object: 'payment_intent' }] }],
  ["a CSV from Stripe's Dashboard", 'id,Created date (UTC),Amount,Amount Refunded\n'],
  ['a Shopify transaction without its order', [{ order_id: 1, kind: 'sale' }]],
  ['a Shopify refund without its order', { refunds: [{ order_id: 1 }] }],
  ["Shopify's GraphQL API", { data: { orders: { edges: [] } } }],
  ['an error where a page should be: "Invalid API Key"', { error: { message: 'Invalid API Key' } }],
  ['larger than 4 MB', `{"orders":[{"note":"${'x'.repeat(5 * 2 ** 20)}`],
])('a file is refused with "%s"', (cause, text) => expect(read(text)).rejects.toThrow(cause));

it('a file that is not there is named', () =>
  expect(openText('absent.csv', 'utf-8')).rejects.toThrow(/no such file.*absent.csv/));
