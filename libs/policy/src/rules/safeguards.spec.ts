import { aQuote, daysBefore } from '@redress/testing';
import { DEFAULT_RULEBOOK } from '../rulebooks/default-rulebook';
import { claiming, mugAndPlate, takenAs, units } from './claiming.suite';

const claim = claiming('DEFECTIVE');
const under = (caps, rest = {}) =>
  claim({}, { rulebook: { ...DEFAULT_RULEBOOK, caps: { perCustomerDays: 30, ...caps } }, ...rest })
    .exceptionFor;
const earlier = (days, change = {}) => ({
  taken: [{ ...aQuote({ orderId: 'o2', amount: 1000, refunds: [], ...change }), takenAt: daysBefore(days) }],
});

describe('a refund of 86.40 USD', () => {
  it('needs no manager by default, and one in review mode', () => {
    expect(under({})).toEqual([]);
    expect(claim({}, { rulebook: { ...DEFAULT_RULEBOOK, mode: 'review' } }).exceptionFor).toEqual(['review']);
  });

  it.each([
    ['perRefund', 8640, {}, 'refund_cap'],
    ['perCustomer', 9640, earlier(30), 'customer_cap'],
    ['perDay', 9640, { committedToday: { USD: 1000, EUR: 5000 } }, 'daily_cap'],
  ])('may reach %s and not pass it', (cap, limit, rest, ground) => {
    expect(under({ [cap]: { USD: limit } }, rest)).toEqual([]);
    expect(under({ [cap]: { USD: limit - 1 } }, rest)).toEqual([ground]);
  });

  it('is not counted with older refunds or other currencies', () => {
    expect(under({ perCustomer: { USD: 8640 } }, earlier(30.001))).toEqual([]);
    expect(under({ perCustomer: { USD: 8640 } }, earlier(1, { currency: 'EUR' }))).toEqual([]);
  });

  it('does not slip past a cap that leaves its currency out', () =>
    expect(under({ perRefund: { EUR: 99_999 } })).toEqual(['refund_cap']));
});

describe('a second refund on an order', () => {
  const second = { ...units('Plate'), taken: [takenAs('DEFECTIVE', claim(mugAndPlate, units('Mug')))] };

  it('needs a manager unless the rulebook allows two', () => {
    expect(claim(mugAndPlate, second).exceptionFor).toEqual(['repeat_refund']);
    const rulebook = { ...DEFAULT_RULEBOOK, maxRefundsPerOrder: 2 };
    expect(claim(mugAndPlate, { ...second, rulebook }).exceptionFor).toEqual([]);
  });
});
