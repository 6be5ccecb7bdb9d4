import { aLineRow, aRestOrder, anOrderRow, csvOf } from '@redress/testing';
import { read } from '../exports.suite';

const factsOf = async (contents) => (await read(contents))[0].facts;
const line = (sku, price, change?) => ({ name: sku, sku, quantity: 1, price, ...change });
const taxed = (price) => ({ tax_lines: [{ price }] });
const allocated = (amount) => ({ discount_allocations: [{ amount, discount_application_index: 0 }] });

describe("the lines of Shopify's JSON", () => {
  const withTax = (total_tax, total_price) =>
    aRestOrder({
      line_items: [line('BOOT', '100.00', taxed('8.00')), line('BREAD', '4.00', { tax_lines: [] })],
      shipping_lines: [{ price: '5.00', ...taxed('0.40') }],
      taxes_included: false,
      total_tax,
      total_price,
    });

  it('have their own tax, as the shipping has', async () =>
    expect(await factsOf(withTax('8.40', '117.40'))).toMatchObject({
      items: [{ tax: 800 }, { tax: 0 }],
      shipping: { tax: 40 },
    }));

  it("have none where the lines' taxes do not make up the order's", async () => {
    const { items, shipping } = await factsOf(withTax('5.00', '114.00'));
    expect([...items, shipping].map(({ tax }) => tax)).toEqual([undefined, undefined, undefined]);
  });

  it("have their share of the order's discount", async () => {
    const line_items = [line('A', '30.00', allocated('7.00')), line('B', '20.00')];
    const facts = await factsOf(aRestOrder({ line_items, total_discounts: '7.00', total_price: '48.00' }));
    expect(facts).toMatchObject({ discount: 700, items: [{ discount: 700 }, { discount: 0 }] });
    expect(facts.discountUnallocated).toBeUndefined();
  });

  it('keep all their tax when their own discount splits them', async () => {
    const line_items = [line('MUG', '2.00', { quantity: 3, total_discount: '1.00', ...taxed('1.00') })];
    const order = aRestOrder({
      line_items,
      total_tax: '1.00',
      total_discounts: '1.00',
      total_price: '10.00',
    });
    expect((await factsOf(order)).items).toMatchObject([
      { quantity: 2, unitPrice: 167, tax: 67 },
      { quantity: 1, unitPrice: 166, tax: 33 },
    ]);
  });

  it('tell a tip and a gift card from goods', async () => {
    const line_items = [
      line('CAKE', '3.00'),
      line('GIFT', '20.00', { gift_card: true }),
      { name: 'Trinkgeld', quantity: 1, price: '3.00' },
    ];
    const { items } = await factsOf(
      aRestOrder({ line_items, total_tip_received: '3.00', total_price: '31.00' }),
    );
    expect(items.map(({ kind }) => kind)).toEqual([undefined, 'gift_card', 'tip']);
  });
});

describe("the lines of Shopify's CSV", () => {
  it.each([
    ['a whole percentage', '10.00', '95.00', undefined],
    ["a whole percentage that is also a line's price", '20.00', '85.00', true],
    ['no whole percentage', '7.50', '97.50', true],
    ['all of the goods', '100.00', '5.00', undefined],
  ])('with a discount that is %s', async (_, discount, Total, isUnallocated) => {
    const csv = csvOf(anOrderRow({ 'Discount Amount': discount, Total }), aLineRow('Lamp', '80.00'));
    expect((await factsOf(csv)).discountUnallocated).toBe(isUnallocated);
  });

  it('leave no doubt about a discount on one SKU and a tip', async () => {
    const csv = csvOf(anOrderRow({ 'Discount Amount': '1.11', Total: '26.89' }), aLineRow('Tip', '3.00'));
    expect((await factsOf(csv)).discountUnallocated).toBeUndefined();
  });

  it('show an untaxed gift card', async () => {
    const card = { 'Lineitem taxable': 'false', 'Lineitem requires shipping': 'false' };
    const csv = csvOf(anOrderRow({ Taxes: '2.00', Total: '37.00' }), aLineRow('Gift Card', '10.00', card));
    expect((await factsOf(csv)).items).toMatchObject([{ tax: undefined }, { tax: 0, kind: 'gift_card' }]);
  });
});

describe('a shipping address', () => {
  const to = { address1: '1 Elm St', city: 'Boston', province_code: 'MA', zip: '02108', country_code: 'US' };

  it('is the same from either format', async () => {
    const row = anOrderRow({
      'Shipping Address1': '1 Elm St',
      'Shipping City': 'Boston',
      'Shipping Province': 'MA',
      'Shipping Zip': "'02108",
      'Shipping Country': 'US',
    });
    const address = { line1: '1 Elm St', city: 'Boston', region: 'MA', postalCode: '02108', country: 'US' };
    expect((await factsOf(csvOf(row))).shippingAddress).toEqual(address);
    expect((await factsOf(aRestOrder({ shipping_address: to }))).shippingAddress).toEqual(address);
  });

  it('is left out if it cannot be used, and the order loads', async () =>
    expect(await factsOf(aRestOrder({ shipping_address: { ...to, country_code: 'Mars' } }))).toMatchObject({
      total: 2500,
      shippingAddress: undefined,
    }));
});
