import { shareOut, totalOf } from '@redress/contracts';
import { anOrder, chargeFor, daysBefore, line, shipment } from '@redress/testing';
import fc from 'fast-check';
import { claiming, outside, replacement, takenAs, units } from './claiming.suite';
import { paidShares } from './paid-shares';

const SKUS = ['A', 'B', 'C'];
const sku = fc.constantFrom(...SKUS);
const quantity = fc.integer({ min: 1, max: 4 });
const price = fc.oneof(fc.nat(9), fc.nat(50_000), fc.nat(9_000_000_000));
const promisedBy = daysBefore(5);

const orders = fc
  .record({
    lines: fc.array(fc.tuple(sku, price, quantity), { minLength: 1, maxLength: 5 }),
    fee: fc.nat(6000),
    percentOff: fc.nat(100),
    tax: fc.nat(9000),
    taxIncluded: fc.boolean(),
    currency: fc.constantFrom('USD', 'JPY'),
    shipments: fc.constantFrom(
      [shipment('delivered', 3, { promisedBy })],
      [shipment('delivered', 3, { promisedBy }), replacement('lost', 1)],
      [shipment('lost', 3, { promisedBy }), replacement('lost', 1)],
    ),
  })
  .map(({ lines, fee, percentOff, ...rest }) => {
    const plain = { items: lines.map((each) => line(...each)), shipping: { method: 'express', fee } };
    const discount = Math.floor((anOrder(plain).total * percentOff) / 100);
    return anOrder({ ...plain, ...rest, discount, fulfilment: 'SHIPPED' });
  });

const weights = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 3 });
const chargesOf = (order, split) =>
  shareOut(order.total, split).map((amount, i) => chargeFor(order, { id: `ch${i}`, amount }));
const reason = fc.constantFrom(
  'DEFECTIVE',
  'CHANGED_MIND',
  'LATE_DELIVERY',
  'NOT_RECEIVED',
  'REPLACEMENT_LOST',
);
const claims = fc.array(
  fc.tuple(
    reason,
    fc.tuple(sku, quantity).map((each) => units(...each)),
  ),
  { maxLength: 10 },
);
const everything = [
  ['DEFECTIVE', {}],
  ['NOT_RECEIVED', {}],
];

function refundsFor(order, charges, sequence) {
  const taken = [];
  for (const [why, what] of sequence) {
    const terms = claiming(why)(order, { ...what, taken, charges: () => charges });
    if (terms.parts) taken.push(takenAs(why, terms));
  }
  return taken;
}

const holds = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 300 });

describe('for any order', () => {
  it('the shares are whole, not negative, and add up to the total', () =>
    holds(orders, (order) => {
      const { items, shipping } = paidShares(order);
      expect(totalOf(items) + shipping).toBe(order.total);
      expect(
        [shipping, ...items.map(({ amount }) => amount)].every((n) => Number.isInteger(n) && n >= 0),
      ).toBe(true);
    }));

  it('no sequence of claims takes more from a charge than an outside refund left in it', () =>
    holds(orders, weights, claims, fc.nat(100), (order, split, sequence, percent) => {
      const [first, ...others] = chargesOf(order, split);
      const charges = [{ ...first, ...outside(Math.floor((first.amount * percent) / 100)) }, ...others];
      const taken = refundsFor(order, charges, [...sequence, ...everything]);
      for (const quote of taken) {
        expect(totalOf(quote.refunds)).toBe(quote.amount);
        expect(totalOf(quote.items) + quote.shipping - (quote.deducted ?? 0)).toBe(quote.amount);
      }
      for (const { id, amount, outsideRefunds } of charges) {
        const ours = taken.flatMap(({ refunds }) => refunds).filter(({ paymentId }) => paymentId === id);
        expect(totalOf(ours) + totalOf(outsideRefunds)).toBeLessThanOrEqual(amount);
      }
    }));

  it('claiming everything in the end gives back exactly what was paid', () =>
    holds(orders, weights, claims, (order, split, sequence) => {
      const taken = refundsFor(order, chargesOf(order, split), [...sequence, ...everything]);
      // The shop keeps what is left of the shipping when the last item goes back unwanted.
      const isUnwanted = taken.findLast(({ items }) => items.length > 0)?.reason === 'CHANGED_MIND';
      const shippingLeft =
        paidShares(order).shipping - totalOf(taken.map(({ shipping }) => ({ amount: shipping })));
      expect(totalOf(taken)).toBe(order.total - (isUnwanted ? shippingLeft : 0));
    }));

  it('even a double payment gives back no more than the total', () =>
    holds(orders, claims, (order, sequence) => {
      const charges = [chargeFor(order), chargeFor(order, { id: 'again' })];
      expect(totalOf(refundsFor(order, charges, [...sequence, ...everything]))).toBeLessThanOrEqual(
        order.total,
      );
    }));

  it('unit by unit equals the whole', () =>
    holds(orders, weights, (drawn, split) => {
      const order = { ...drawn, shipments: [shipment('delivered', 3)] };
      // A unit that cost nothing cannot be claimed alone.
      fc.pre(paidShares(order).items.every((item) => item.amount >= item.quantity));
      const charges = chargesOf(order, split);
      const singly = order.items.flatMap((item) => Array(item.quantity).fill(['DEFECTIVE', units(item.sku)]));
      expect(totalOf(refundsFor(order, charges, singly))).toBe(order.total);
      expect(totalOf(refundsFor(order, charges, everything))).toBe(order.total);
    }));
});
