import { aLineRow, anOrderRow, csvOf } from '@redress/testing';
import { read } from '../exports.suite';

const first = async (...rows) => (await read(csvOf(...rows)))[0];

describe("Shopify's CSV", () => {
  it('joins the rows of an order, merges a repeated SKU, and names a line that has none', async () => {
    const mug = aLineRow('Mug', '4.00', { 'Lineitem sku': "'007" });
    expect((await first(anOrderRow({ Total: '33.00' }), mug, mug)).facts.items).toEqual([
      { sku: 'Teapot', name: 'Teapot', quantity: 1, unitPrice: 2000 },
      { sku: '007', name: 'Mug', quantity: 2, unitPrice: 400 },
    ]);
  });

  it.each([
    ['tax on top', { Taxes: '4.00', Total: '29.00' }, { tax: 400, taxIncluded: undefined }],
    ['tax inside', { Taxes: '4.00' }, { tax: 400, taxIncluded: true }],
    ['a discount', { Subtotal: '18.00', 'Discount Amount': '2.00', Total: '23.00' }, { discount: 200 }],
    [
      'free shipping',
      { Subtotal: '20.00', 'Discount Amount': '5.00', Total: '20.00' },
      { discount: 0, shipping: { fee: 0 } },
    ],
    ['a cancellation', { 'Cancelled at': '2025-03-27 10:00:00 +0100' }, { status: 'CANCELLED' }],
    [
      'an order that has not left',
      { 'Fulfillment Status': 'unfulfilled' },
      { status: 'PENDING', shipments: [] },
    ],
    ['no address', { Email: '' }, { customerId: expect.stringMatching(/^guest_/) }],
  ])('reads %s', async (_, change, facts) =>
    expect((await first(anOrderRow(change))).facts).toMatchObject(facts),
  );

  it.each(['1.00', '0.00'])(
    "keeps a line's discount on that line, with Discount Amount %s",
    async (amount) => {
      const { facts } = await first(
        anOrderRow({ 'Discount Amount': amount, Total: '30.00' }),
        aLineRow('Mug', '2.00', { 'Lineitem quantity': '3', 'Lineitem discount': '1.00' }),
      );
      expect(facts).toMatchObject({
        discount: 0,
        items: [{ unitPrice: 2000 }, { quantity: 2, unitPrice: 167 }, { quantity: 1, unitPrice: 166 }],
      });
    },
  );

  it.each([
    [{ 'Payment Reference': 'ch_1' }, ['ch_1']],
    [{ 'Payment ID': 'rA1b', 'Payment References': 'rA1b + pi_1' }, ['pi_1']],
    [{ 'Payment Reference': 'c901.1' }, ['unnamed_#1']],
    [{ 'Payment References': 'pi_1 + pi_2' }, []],
    [{ 'Payment Reference': 'ch_1', 'Payment Method': 'Gift card + Stripe' }, []],
    [{ 'Payment Reference': 'ch_1', 'Financial Status': 'authorized' }, []],
    [{ 'Financial Status': 'partially_refunded', 'Refunded Amount': '5.00' }, ['unnamed_#1']],
  ])('finds in %j the payments %j', async (change, ids) =>
    expect((await first(anOrderRow(change))).payments.map(({ id }) => id)).toEqual(ids),
  );

  it.each([
    [{}, 'SHIPPED'],
    [{ assumeDelivered: '2025-03-01T00:00:00Z' }, 'SHIPPED'],
    [{ assumeDelivered: '2025-04-01T00:00:00Z' }, 'DELIVERED'],
    [{ assumeDelivered: '2025-03-25' }, 'SHIPPED'],
    [{ assumeDelivered: '2025-03-26T07:00:00Z' }, 'SHIPPED'],
    [{ assumeTransitDays: 3 }, 'DELIVERED'],
  ])('with %j takes a fulfilled order as %s', async (assumptions, status) =>
    expect((await read(csvOf(anOrderRow()), assumptions))[0].facts.status).toBe(status),
  );

  it.each([
    [{ Total: '26.00' }, 'does not add up'],
    [{ Subtotal: '19.00' }, 'the subtotal is 19.00 EUR'],
    [{ 'Financial Status': 'refunded' }, 'does not give the refunded amount'],
    [{ 'Lineitem price': '' }, 'Lineitem price is empty in row 2'],
    [{ 'Lineitem sku': '4.00638E+12' }, 'lost its digits'],
    [{ Total: '2.50E+01' }, 'may be rounded'],
    [{ Total: '-25.00' }, 'not an amount'],
    [{ Total: '25.00 USD' }, 'not an amount in EUR'],
    [{ 'Created at': '2025-02-30 10:00:00 +0100' }, 'not a time'],
    [{ 'Created at': '2025-03-25 10:00' }, '--utc-offset'],
    [{ 'Created at': '03/04/2025 10:00 +0100' }, '--date-order'],
  ])('reports %j with its row, and goes on', async (change, cause) =>
    expect(await read(csvOf(anOrderRow(change), anOrderRow({ Name: '#2' })))).toMatchObject([
      { kind: 'bad', place: 'row 2', id: '#1', cause: expect.stringContaining(cause) },
      { kind: 'order', id: '#2' },
    ]),
  );

  it.each([
    ['2025-03-26', '2025-03-26T08:00:00.000Z'],
    ['2025-03-27', '2025-03-27T00:00:00.000Z'],
  ])('assumes a delivery on %s, and not before the parcel left', async (date, at) => {
    const [{ facts }] = await read(csvOf(anOrderRow()), { assumeDelivered: date });
    expect(facts.shipments[0].events).toEqual([{ status: 'delivered', at, assumed: true }]);
  });

  it.each([
    ['outside the subtotal', { Subtotal: '20.00', Total: '28.00' }, 0, 500],
    ['inside the subtotal', { Subtotal: '23.00', Total: '28.00' }, 0, 500],
    ['and a discount', { Subtotal: '16.00', 'Discount Amount': '4.00', Total: '24.00' }, 400, 500],
    [
      'inside a discounted subtotal',
      { Subtotal: '19.00', 'Discount Amount': '4.00', Total: '24.00' },
      400,
      500,
    ],
    ['and free shipping', { Subtotal: '20.00', 'Discount Amount': '5.00', Total: '23.00' }, 0, 0],
  ])('reads a tip %s', async (_, change, discount, fee) =>
    expect((await first(anOrderRow(change), aLineRow('Tip', '3.00'))).facts).toMatchObject({
      items: [{ name: 'Teapot' }, { name: 'Tip', unitPrice: 300 }],
      discount,
      shipping: { fee },
    }),
  );

  it('reads an amount in scientific notation that has all its digits', async () =>
    expect((await first(anOrderRow({ Shipping: '5.25E+00', Total: '2,525E+01' }))).facts.total).toBe(2525));

  it('names the columns that it needs', () =>
    expect(read(csvOf(anOrderRow()).replace('Currency', 'Money'))).rejects.toThrow(
      /row 1 lacks .*: Currency/,
    ));
});

describe('a CSV that a spreadsheet saved', () => {
  const order = anOrderRow({ 'Lineitem price': '1234.50', Total: '1239.50' });
  const clean = csvOf(order);
  const withTimes = (created, fulfilled) =>
    csvOf({ ...order, 'Created at': created, 'Fulfilled at': fulfilled });
  const contentsOf = async (text, options?) =>
    (await read(text, options)).map((record) => ({ ...record, place: '' }));

  it.each([
    [
      'semicolons and decimal commas',
      clean
        .replaceAll(',', ';')
        .replace(/(\d)\.(\d)/g, '$1,$2')
        .replace('1234', '1.234'),
    ],
    ['tabs in UTF-16', Buffer.from(`\ufeff${clean.replaceAll(',', '\t')}`, 'utf16le')],
    ['a byte-order mark and CRLF', `\ufeff${clean.replaceAll('\n', '\r\n')}`],
    ['title and blank rows', `"Orders, March\n\n${clean.replace('\n', '\n,,,\n')}\n\n`],
    ['its own header', clean.replace('Created at', ' CREATED_AT ').replace('Name', 'name')],
    ['formatted amounts', csvOf({ ...order, Total: '€1,239.50', 'Lineitem price': '1234.5', Shipping: '5' })],
    ['days first', withTimes('25.03.2025 10:00', '26.03.2025 09:00'), { utcOffset: '+01:00' }],
    ['months first', withTimes('3/25/25 9:00 AM UTC', 'Mar 26, 2025 8:00 AM UTC')],
    ['Windows-1252', Buffer.from(clean, 'latin1'), { encoding: 'windows-1252' }],
  ])('reads the same with %s', async (_, text, options = {}) => {
    const expected = await contentsOf(clean);
    expect([expected[0].kind, await contentsOf(text, options)]).toEqual(['order', expected]);
  });

  it.each(['€ -', ' -   € ', '-'])('reads the accounting format\'s "%s" as zero', async (zero) =>
    expect(await contentsOf(csvOf({ ...order, Taxes: zero }))).toEqual(await contentsOf(clean)),
  );

  it('settles a date by the other dates of the file', async () =>
    expect((await read(withTimes('03/04/2025 10:00 UTC', '13/04/2025 10:00 UTC')))[0].facts.placedAt).toMatch(
      /^2025-04-03/,
    ));

  it('asks what 1,234 means when nothing else in the file says', async () => {
    const text = csvOf(anOrderRow({ Shipping: '0', Taxes: '0', 'Lineitem price': '1,234', Total: '1,234' }));
    expect((await read(text))[0].cause).toContain('--decimal-mark');
    expect((await read(text, { decimalMark: 'point' }))[0].facts.total).toBe(123_400);
  });

  it.each(
    [
      [Buffer.from(clean, 'latin1'), '--encoding windows-1252'],
      [clean.replace('ú', '\ufffd'), 'a letter was lost'],
      [`${clean}#2,"never closed\n`, 'row 3 is not CSV'],
      [`${clean}#2,"${'x'.repeat(2 ** 21)}`, 'row 3 is longer than 1 MB'],
    ].map(([text, cause]) => [cause, text]),
  )('is refused: %s', (cause, text) => expect(read(text)).rejects.toThrow(cause));
});
