import { formatMoney, totalOf } from '@redress/contracts';
import { chargeFor, daysBefore, line } from '@redress/testing';
import { claiming, mugAndPlate, outside, takenAs, units, withRules } from './claiming.suite';

const claim = claiming('DEFECTIVE');
const shipping = { method: 'collected', fee: 0 };

function unitByUnit(order, sku, count) {
  const taken = [];
  while (taken.length < count)
    taken.push(takenAs('CHANGED_MIND', claiming('CHANGED_MIND')(order, { ...units(sku), taken })));
  return taken;
}

describe('the amount', () => {
  it('of ten units at 23.90 GBP with VAT included and 25% off is 179.25, whole or unit by unit', () => {
    const order = {
      currency: 'GBP',
      items: [line('Tea', 2390, 10)],
      discount: 5975,
      tax: 2988,
      taxIncluded: true,
      shipping,
    };
    expect(formatMoney(claim(order))).toBe('179.25 GBP');
    expect(totalOf(unitByUnit(order, 'Tea', 10))).toBe(17_925);
  });

  it('of items at 6.00 and 4.00 with 10% off the order is 5.40 and 3.60', () =>
    expect(claim({ ...mugAndPlate, discount: 100 }).items).toMatchObject([{ amount: 540 }, { amount: 360 }]));

  it.each([
    ['JPY', ['967 JPY', '967 JPY', '966 JPY']],
    ['KWD', ['0.967 KWD', '0.967 KWD', '0.966 KWD']],
  ])('in %s is shared to its smallest unit', (currency, amounts) => {
    const order = { currency, items: [line('Cup', 1000, 3)], discount: 100, shipping };
    expect(unitByUnit(order, 'Cup', 3).map(formatMoney)).toEqual(amounts);
  });

  it.each([
    ['JPY', 14_999, false],
    ['JPY', 15_000, true],
    ['KWD', 29_999, false],
    ['KWD', 30_000, true],
  ])("meets its own currency's limit: %s %i", (currency, price, returnRequired) => {
    const rulebook = withRules({
      DEFECTIVE: { windowDays: 30, keepItemsUnder: { JPY: 15_000, KWD: 30_000 } },
    });
    expect(claim({ currency, items: [line('Fan', price)] }, { rulebook })).toMatchObject({ returnRequired });
  });
});

describe('the charges', () => {
  const paidBy = (...changes) => ({ charges: (order) => changes.map((change) => chargeFor(order, change)) });

  it('are refunded oldest first', () =>
    expect(
      claim(mugAndPlate, {
        ...units('Mug'),
        ...paidBy({ id: 'card', amount: 1240 }, { id: 'voucher', amount: 500, capturedAt: daysBefore(9) }),
      }).parts,
    ).toEqual([
      { paymentId: 'voucher', amount: 500 },
      { paymentId: 'card', amount: 100 },
    ]));

  it('give back only what an outside refund left, and a manager sees it', () =>
    expect(claim({}, paidBy(outside(1000)))).toMatchObject({
      amount: 7640,
      deducted: 1000,
      exceptionFor: ['refunded_outside'],
    }));

  it('still hold the price of an order whose double payment was refunded outside', () =>
    expect(claim({}, paidBy({ id: 'a' }, { id: 'b', ...outside(8640) }))).toMatchObject({
      parts: [{ paymentId: 'a', amount: 8640 }],
      exceptionFor: ['refunded_outside'],
    }));

  it.each([
    ['already_refunded', outside(8640)],
    ['payment_disputed', { disputed: true }],
    ['payment_missing', { currency: 'EUR' }],
  ])('can answer %s', (code, change) => expect(claim({}, paidBy(change))).toEqual({ code }));
});
