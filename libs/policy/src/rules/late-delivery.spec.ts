import { isFinalDenial } from '@redress/contracts';
import { daysBefore, line, shipment } from '@redress/testing';
import { claiming, replacement, takenAs } from './claiming.suite';
import { recurrenceOf } from './late-delivery';

const claim = claiming('LATE_DELIVERY');
const promised = { promisedBy: daysBefore(3) };
const late = (fee, rest = {}) => ({
  items: [line('Lamp', 10_000)],
  shipping: { method: 'express', fee },
  shipments: [shipment('delivered', 1, promised)],
  ...rest,
});

describe('the LATE_DELIVERY rule', () => {
  it.each([
    ['the fee', late(1500), 1500],
    ['a fee at the cap', late(4000), 4000],
    ['no more than the cap', late(4001), 4000],
    ['the tax on the fee too', late(1000, { tax: 2200 }), 1200],
    ['the tax only inside the cap', late(3500, { tax: 2700 }), 4000],
    ['included tax once', late(1200, { tax: 1867, taxIncluded: true }), 1200],
    ['the whole fee of a discounted order', late(1500, { discount: 5000 }), 1500],
    ['up to the cap in yen', late(7000, { currency: 'JPY' }), 6000],
    [
      'a parcel that has still not come',
      late(900, { fulfilment: 'SHIPPED', shipments: [shipment('in_transit', 4, promised)] }),
      900,
    ],
  ])('refunds %s', (_, order, amount) =>
    expect(claim(order)).toMatchObject({ items: [], shipping: amount, amount }),
  );

  it.each([
    ['not_late', { shipments: [shipment('delivered', 3, promised)] }],
    ['no_promise', { shipments: [shipment('delivered', 5), replacement('delivered', 1, promised)] }],
    ['delivery_date_unknown', { shipments: [shipment('in_transit', 4, promised)] }],
    ['nothing_paid', late(0)],
    ['no_limit_for_currency', late(900, { currency: 'CHF' })],
  ])('answers %s', (code, order) => expect(claim(order)).toEqual({ code }));

  it.each([
    [1500, false],
    [0, true],
  ])('settles a claim on a fee of %i with no promise on record: %s', (fee, isFinal) =>
    expect(isFinalDenial(claim(late(fee, { shipments: [shipment('delivered', 1)] })).code)).toBe(isFinal),
  );

  describe('with a parcel that has no tracking', () => {
    const untracked = shipment('accepted', 5, { ...promised, events: [] });
    const shipped = (...shipments) => claim(late(900, { fulfilment: 'SHIPPED', shipments }));

    it('leaves it to a person once the promised time has passed', () => {
      expect(shipped(untracked)).toEqual({ code: 'delivery_date_unknown' });
      expect(shipped(shipment('delivered', 4, promised), untracked)).toEqual({
        code: 'delivery_date_unknown',
      });
    });

    it('is not late before then', () =>
      expect(shipped({ ...untracked, promisedBy: daysBefore(-1) })).toEqual({ code: 'not_late' }));

    it('refunds for another parcel that was late', () => {
      const tracked = shipment('delivered', 1, promised);
      expect(shipped(untracked, tracked)).toMatchObject({ amount: 900, late: { shipmentId: tracked.id } });
    });
  });

  it('pays once, and leaves the rest of the fee to a refund of the whole order', () => {
    const taken = [takenAs('LATE_DELIVERY', claim(late(5000)))];
    expect(claim(late(5000), { taken })).toEqual({ code: 'already_refunded' });
    expect(claiming('DEFECTIVE')(late(5000), { taken })).toMatchObject({ shipping: 1000, amount: 11_000 });
  });
});

it('finds a recurrence up to the thirtieth day, oldest first', () => {
  const [today, inside, beyond] = [0, 30, 30.001].map((days) => ({ deliveredAt: daysBefore(days) }));
  expect(recurrenceOf(today, [beyond, inside], 30)).toEqual([inside, today]);
  expect(recurrenceOf(today, [beyond], 30)).toEqual([]);
});
