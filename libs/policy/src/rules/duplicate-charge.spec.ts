import { HOUR, plus, totalOf } from '@redress/contracts';
import { NOW, anOrder, chargeFor, daysBefore } from '@redress/testing';
import fc from 'fast-check';
import { DEFAULT_RULEBOOK } from '../rulebooks/default-rulebook';
import { assess } from './assess';
import { outside, takenAs } from './claiming.suite';
import { EMPTY_TALLY } from './tally';

const charge = (id, hour, change = {}) =>
  chargeFor(anOrder(), {
    id,
    orderId: undefined,
    amount: 2900,
    capturedAt: plus(daysBefore(9), hour * HOUR),
    ...change,
  });

function claim(charges, totals = {}, taken = [], orderId = undefined) {
  const orderTotals = Object.entries(totals).map(([orderId, total]) => ({ orderId, total }));
  return assess({
    tally: EMPTY_TALLY,
    claim: { reason: 'DUPLICATE_CHARGE', orderId },
    facts: { charges, orderTotals },
    rulebook: DEFAULT_RULEBOOK,
    taken,
    now: NOW,
  });
}

const [o1, o2] = [{ orderId: 'o1' }, { orderId: 'o2' }];

describe('the DUPLICATE_CHARGE rule', () => {
  it('refunds the later charge once, with no approval and no order', () => {
    const charges = [charge('b', 23.99), charge('a', 0)];
    const terms = claim(charges);
    expect(terms).toMatchObject({
      parts: [{ paymentId: 'b', amount: 2900 }],
      duplication: { originalPaymentId: 'a' },
      needsConsent: false,
      exceptionFor: [],
    });
    expect(terms.orderId).toBeUndefined();
    expect(claim(charges, {}, [takenAs('DUPLICATE_CHARGE', terms)])).toEqual({ code: 'already_refunded' });
  });

  it("leaves to a person a charge that may be another order's only payment", () =>
    expect(claim([charge('a', 0, o1), charge('b', 1)], { o1: 2900, o2: 2900 })).toEqual({
      code: 'duplicate_unclear',
    }));

  it('leaves to a person an intent and a charge, which may be one payment under two names', () => {
    expect(claim([charge('pi_1', 0, o1), charge('ch_1', 0, o1)], { o1: 2900 })).toEqual({
      code: 'duplicate_unclear',
    });
    expect(claim([charge('pi_1', 0, o1), charge('pi_2', 1, o1)], { o1: 2900 })).toMatchObject({
      amount: 2900,
    });
  });

  it('refunds every repeat that the order does not need', () => {
    const charges = ['a', 'b', 'c'].map((id, hour) => charge(id, hour, o1));
    expect(claim(charges, { o1: 2900 })).toMatchObject({ amount: 5800 });
    expect(claim(charges, { o1: 5800 })).toMatchObject({ parts: [{ paymentId: 'c' }] });
  });

  it.each([
    ['a daily renewal', {}, charge('b', 24)],
    ['another amount', {}, charge('b', 1, { amount: 2901 })],
    ['another currency', {}, charge('b', 1, { currency: 'EUR' })],
    ['another description', {}, charge('b', 1, { descriptionDigest: 'other' })],
    ['the second half of an order', o1, charge('b', 1, o1)],
    ['the payment for another order', o1, charge('b', 1, o2)],
  ])('sees no duplicate in %s', (_, first, later) =>
    expect(claim([charge('a', 0, first), later], { o1: 5800, o2: 2900 })).toEqual({ code: 'no_duplicate' }),
  );

  it.each([
    ['the original is partly refunded', outside(1), {}],
    ['the original is disputed', { disputed: true }, {}],
    ['the repeat is partly refunded', {}, outside(1)],
    ['the repeat is disputed', {}, { disputed: true }],
    ['the order is unknown', o2, o2],
    ["the repeat may be the other half of the original's order", o1, {}],
  ])('leaves it to a person when %s', (_, first, later) =>
    expect(claim([charge('a', 0, first), charge('b', 1, later)], { o1: 5800 })).toEqual({
      code: 'duplicate_unclear',
    }),
  );

  it('does not let a settled pair hide an unclear one', () => {
    const charges = [
      charge('a', 0, { disputed: true }),
      charge('b', 1),
      charge('c', 50),
      charge('d', 51, outside(2900)),
    ];
    expect(claim(charges)).toEqual({ code: 'duplicate_unclear' });
  });

  describe('in a claim that names an order', () => {
    const claimOnOrder = (charges) => claim(charges, { o1: 2900, o2: 2900 }, [], 'o1');
    const orderless = [charge('a', 0), charge('b', 1)];

    it('leaves to a person a pair that names no order', () =>
      expect(claimOnOrder(orderless)).toEqual({ code: 'duplicate_unclear' }));

    it("does not let the order's settled pair hide it", () =>
      expect(
        claimOnOrder([...orderless, charge('c', 50, o1), charge('d', 51, { ...o1, ...outside(2900) })]),
      ).toEqual({ code: 'duplicate_unclear' }));

    it("refunds the order's own repeat beside it", () =>
      expect(claimOnOrder([...orderless, charge('c', 50, o1), charge('d', 51, o1)])).toMatchObject({
        parts: [{ paymentId: 'd' }],
      }));

    it.each([
      ["another order's pair", [charge('a', 0, o2), charge('b', 1, o2)]],
      ['a refunded pair that names no order', [charge('a', 0), charge('b', 1, outside(2900))]],
    ])('sees no duplicate in %s', (_, charges) =>
      expect(claimOnOrder(charges)).toEqual({ code: 'no_duplicate' }),
    );
  });

  it('always leaves the original, and every order fully paid, however often it is claimed', () => {
    const drawn = fc.record({
      hour: fc.nat(40),
      amount: fc.constantFrom(1000, 2000),
      orderId: fc.constantFrom(undefined, 'o1', 'o2'),
      isNeeded: fc.boolean(),
    });
    let refunds = 0;
    const property = fc.property(fc.array(drawn, { minLength: 2, maxLength: 8 }), (all) => {
      const charges = all.map(({ hour, ...rest }, i) => charge(`ch${i}`, hour, rest));
      const paid = (id, among) => totalOf(among.filter(({ orderId }) => orderId === id));
      const needed = charges.filter(({ isNeeded }) => isNeeded);
      const totals = { o1: paid('o1', needed), o2: paid('o2', needed) };
      const taken = [];
      for (let round = 1; round <= charges.length; round++) {
        const terms = claim(charges, totals, taken);
        if (terms.parts) taken.push(takenAs('DUPLICATE_CHARGE', terms));
      }
      const refunded = taken.flatMap((quote) => quote.refunds.map(({ paymentId }) => paymentId));
      const kept = charges.filter(({ id }) => !refunded.includes(id));
      refunds += refunded.length;
      expect(new Set(refunded).size).toBe(refunded.length);
      for (const { duplication } of taken) expect(refunded).not.toContain(duplication.originalPaymentId);
      for (const [id, total] of Object.entries(totals)) expect(paid(id, kept)).toBeGreaterThanOrEqual(total);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
    expect(refunds).toBeGreaterThan(100);
  });
});
