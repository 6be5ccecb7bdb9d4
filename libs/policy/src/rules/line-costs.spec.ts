import { totalOf } from '@redress/contracts';
import { anOrder, line } from '@redress/testing';
import fc from 'fast-check';
import { editedOrder } from '../plans/edited-order';
import { claiming, units, variant } from './claiming.suite';
import { paidShares, priceUnits } from './paid-shares';
import { priceSwap } from './swaps';

const free = { method: 'standard', fee: 0 };
const costs = (change) => {
  const { items, shipping } = paidShares(anOrder(change));
  return { ...Object.fromEntries(items.map(({ sku, amount }) => [sku, amount])), shipping };
};

it("keeps a line's own tax off the other lines and the shipping", () =>
  expect(
    costs({
      items: [
        { ...line('Boots', 10_000), tax: 800 },
        { ...line('Book', 2000), tax: 0 },
      ],
      shipping: { method: 'standard', fee: 1500, tax: 0 },
      tax: 800,
    }),
  ).toEqual({ Boots: 10_800, Book: 2000, shipping: 1500 }));

it('shares the rest of a discount among the goods that state none', () =>
  expect(
    costs({
      items: [{ ...line('Bulb', 500), discount: 500 }, line('Lamp', 6000), line('Shade', 4000)],
      shipping: free,
      discount: 1500,
    }),
  ).toEqual({ Bulb: 0, Lamp: 5400, Shade: 3600, shipping: 0 }));

describe('a tip', () => {
  const order = { items: [line('Cake', 4000), { ...line('Tip', 1000), kind: 'tip' }], discount: 800 };

  it('takes no share, and is no part of a claim on the whole order', () =>
    expect(claiming('DEFECTIVE')(order)).toMatchObject({
      items: [{ sku: 'Cake', amount: 3200 }],
      shipping: 740,
    }));

  it('goes back with a cancellation', () =>
    expect(claiming('CANCEL')({ ...order, fulfilment: 'PENDING', shipments: [] }, units('Cake')).amount).toBe(
      4940,
    ));
});

it.each([
  ['gift_card', { items: [{ ...line('Mug', 600), kind: 'gift_card' }] }],
  [
    'discount_unclear',
    { items: [line('Mug', 600), line('Plate', 400)], discount: 400, discountUnallocated: true },
  ],
])('needs a manager for %s', (ground, order) =>
  expect(claiming('DEFECTIVE')(order, units('Mug')).exceptionFor).toEqual([ground]),
);

it('needs none for an unclear discount where the claim takes the whole order', () =>
  expect(
    claiming('DEFECTIVE')({
      items: [line('Mug', 600), line('Plate', 400)],
      discount: 400,
      discountUnallocated: true,
    }).exceptionFor,
  ).toEqual([]));

describe('on any order', () => {
  const amount = (max) => fc.integer({ min: 0, max });
  const aLine = fc.record({
    unitPrice: fc.integer({ min: 1, max: 9999 }),
    quantity: fc.integer({ min: 1, max: 4 }),
    percentOff: fc.option(amount(100), { nil: undefined }),
    tax: fc.option(amount(500), { nil: undefined }),
    kind: fc.constantFrom(undefined, undefined, 'goods', 'tip'),
  });
  const orders = fc
    .record({
      lines: fc.array(aLine, { minLength: 1, maxLength: 4 }),
      fee: amount(900),
      moreOff: amount(100),
      moreTax: amount(300),
      taxIncluded: fc.boolean(),
    })
    .map(({ lines, fee, moreOff, moreTax, taxIncluded }) => {
      const items = lines.map(({ percentOff, kind, ...rest }, i) => ({
        ...rest,
        sku: `s${i}`,
        name: `s${i}`,
        kind: i === 0 ? undefined : kind,
        discount: percentOff && Math.floor((rest.unitPrice * rest.quantity * percentOff) / 100),
      }));
      const [list, off, tax] = [
        (each) => each.unitPrice * each.quantity,
        (each) => each.discount ?? 0,
        (each) => each.tax ?? 0,
      ].map((figure) => items.reduce((sum, each) => sum + figure(each), 0));
      const discount = off + Math.floor(((list - off + fee) * moreOff) / 100);
      const total = list - discount + fee + (taxIncluded ? 0 : tax + moreTax);
      return {
        ...anOrder(),
        items,
        shipping: { method: 'standard', fee },
        discount,
        tax: taxIncluded ? 0 : tax + moreTax,
        taxIncluded,
        total,
      };
    });

  it('the costs add up to the total, and none is negative', () =>
    fc.assert(
      fc.property(orders, (order) => {
        const { items, shipping } = paidShares(order);
        expect(totalOf(items) + shipping).toBe(order.total);
        expect(Math.min(shipping, ...items.map((item) => item.amount))).toBeGreaterThanOrEqual(0);
      }),
      { seed: 1, numRuns: 500 },
    ));

  it('an edit leaves an order that adds up, where each line that stays costs what it did', () =>
    fc.assert(
      fc.property(orders, fc.option(amount(20_000)), (order, price) => {
        const before = paidShares(order);
        const removes = priceUnits(before, [{ sku: 's0', quantity: 1 }]);
        const variants = [variant('new', price)];
        const adds = priceSwap(removes, price === null ? [] : [{ sku: 'new', quantity: 2 }], order, variants);
        const edited = { ...order, ...editedOrder(order, { removes, adds }, variants) };
        const staying = before.items
          .map((item) =>
            item.sku === 's0'
              ? { ...item, quantity: item.quantity - 1, amount: item.amount - removes[0].amount }
              : item,
          )
          .filter(({ quantity }) => quantity > 0);
        expect(paidShares(edited)).toEqual({ items: [...staying, ...adds], shipping: before.shipping });
        expect(totalOf([...staying, ...adds]) + before.shipping).toBe(edited.total);
        expect(
          edited.items.flatMap(({ discount, tax = 0 }) => [discount, tax]).filter((each) => each < 0),
        ).toEqual([]);
      }),
      { seed: 1, numRuns: 500 },
    ));
});
