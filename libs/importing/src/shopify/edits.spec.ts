import { aRestOrder } from '@redress/testing';
import { read } from '../exports.suite';

const line = (id, sku, price, change?) => ({
  id,
  name: sku,
  sku,
  quantity: 1,
  current_quantity: 1,
  price,
  ...change,
});
const taxed = (price) => ({ tax_lines: [{ price }] });
const sent = (...line_items) => [{ status: 'success', line_items }];
const recordOf = async (change) => (await read(aRestOrder(change)))[0];

describe('an edited order', () => {
  it('loses a removed line, with its tax and its share of the discount', async () => {
    const { facts } = await recordOf({
      line_items: [
        line(1, 'LAMP', '60.00', taxed('5.40')),
        line(2, 'MAT', '30.00', { current_quantity: 0, ...taxed('2.70') }),
      ],
      fulfillments: sent({ id: 1, quantity: 1 }),
      taxes_included: false,
      total_discounts: '9.00',
      total_tax: '8.10',
      total_price: '94.10',
    });
    expect(facts).toMatchObject({ items: [{ sku: 'LAMP', tax: 540 }], discount: 600, tax: 540, total: 6440 });
  });

  it('keeps units that were refunded after they were sent', async () => {
    const { facts } = await recordOf({
      line_items: [line(1, 'MUG', '5.00', { quantity: 4, current_quantity: 1 })],
      fulfillments: sent({ id: 1, quantity: 3 }),
    });
    expect(facts).toMatchObject({ items: [{ quantity: 3 }], total: 2000 });
  });

  it('was paid for once where one item took the place of another', async () => {
    const { facts, payments } = await recordOf({
      line_items: [line(1, 'RED', '20.00', { current_quantity: 0 }), line(2, 'BLUE', '20.00')],
      payment_gateway_names: ['paypal'],
      total_price: '45.00',
    });
    expect(facts).toMatchObject({ items: [{ sku: 'BLUE' }], total: 2500 });
    expect(payments).toMatchObject([{ stated: { amount: 2500 } }]);
  });

  it('loses a shipping line that was replaced', async () => {
    const shipping_lines = [
      { title: 'Post', price: '5.00', is_removed: true },
      { title: 'Courier', price: '9.00' },
    ];
    const { facts } = await recordOf({ shipping_lines, total_price: '34.00' });
    expect(facts).toMatchObject({ shipping: { method: 'Courier', fee: 900 }, total: 2900 });
  });
});

describe('an international order', () => {
  const shop = (amount) => ({ shop_money: { amount } });
  const duties = { original_total_duties_set: shop('3.00'), total_tax: '2.00' };

  it.each([
    ['tax and duties on top', { ...duties, taxes_included: false, total_price: '30.00' }, 500, []],
    ['duties on top of included tax', { ...duties, total_price: '28.00' }, 200, [['Duties', 300]]],
    ['tax on top of included duties', { ...duties, taxes_included: false, total_price: '27.00' }, 200, []],
    [
      'import fees',
      { original_total_additional_fees_set: shop('1.50'), total_price: '26.50' },
      0,
      [['Import fees', 150]],
    ],
  ])('adds up with %s', async (_, change, tax, fees) => {
    const { facts } = await recordOf(change);
    expect(facts.tax).toBe(tax);
    expect(
      facts.items.filter(({ kind }) => kind === 'fee').map(({ name, unitPrice }) => [name, unitPrice]),
    ).toEqual(fees);
  });
});

it('leaves out a test order, except in a trial', async () => {
  expect(await recordOf({ test: true })).toMatchObject({ kind: 'skipped' });
  expect(await read(aRestOrder({ test: true }), { sandboxPayments: true })).toMatchObject([
    { kind: 'order' },
  ]);
});
