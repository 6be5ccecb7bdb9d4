import { daysBefore, line, shipment } from '@redress/testing';
import { claiming, mugAndPlate, replacement, takenAs, units, withRules } from './claiming.suite';

describe('the NOT_RECEIVED rule', () => {
  const claim = (shipments, order = {}) =>
    claiming('NOT_RECEIVED')({ fulfilment: 'SHIPPED', shipments, ...order });
  const found = {
    events: [
      { status: 'in_transit', at: daysBefore(1) },
      { status: 'lost', at: daysBefore(2) },
    ],
  };

  it('refunds a lost original with its shipping, however long ago', () =>
    expect(claim([shipment('lost', 90)])).toMatchObject({
      amount: 8640,
      returnRequired: false,
      needsConsent: true,
      exceptionFor: [],
    }));

  it('refunds only the lost parcel, without shipping', () =>
    expect(
      claim([shipment('lost', 2, units('Mug')), shipment('delivered', 2, units('Plate'))], mugAndPlate),
    ).toMatchObject({ amount: 600, shipping: 0 }));

  it('refunds once when the replacement was lost too', () =>
    expect(claim([shipment('lost', 9), replacement('lost', 2)])).toMatchObject({ amount: 8640 }));

  it.each([
    ['it is only late', [shipment('in_transit', 60)], 'loss_unconfirmed'],
    ['the carrier found it again', [shipment('lost', 2, found)], 'loss_unconfirmed'],
    [
      'another original delivered the same units',
      [shipment('lost', 9), shipment('delivered', 2)],
      'loss_unconfirmed',
    ],
    ['a replacement is under way', [shipment('lost', 9), replacement('accepted', 2)], 'replacement_sent'],
    ['a replacement arrived', [shipment('lost', 9), replacement('delivered', 2)], 'replacement_sent'],
  ])('leaves it to a person when %s', (_, shipments, code) => expect(claim(shipments)).toEqual({ code }));
});

describe('the REPLACEMENT_LOST rule', () => {
  const claim = claiming('REPLACEMENT_LOST');
  const deliveredAgo = (days) => ({ shipments: [shipment('delivered', days), replacement('lost', 1)] });
  const mugs = {
    items: [line('Mug', 600, 3)],
    shipments: [
      shipment('delivered', 9),
      replacement('lost', 5, units('Mug')),
      replacement('lost', 1, units('Mug')),
    ],
  };

  it.each([
    [30, []],
    [30.001, ['outside_window']],
  ])('%d days after the first delivery needs exceptions for %j', (days, exceptionFor) =>
    expect(claim(deliveredAgo(days))).toMatchObject({ amount: 8640, exceptionFor }),
  );

  it('allows no exception where the rulebook has removed it', () => {
    const rulebook = withRules({ REPLACEMENT_LOST: { windowDays: 30, exceptionOutsideWindow: false } });
    expect(claim(deliveredAgo(31), { rulebook })).toEqual({ code: 'exception_not_allowed', windowDays: 30 });
  });

  it('has no window where the original never came', () =>
    expect(claim({ shipments: [shipment('lost', 90), replacement('lost', 60)] })).toMatchObject({
      exceptionFor: [],
    }));

  it('counts two lost tries at one unit once', () => expect(claim(mugs)).toMatchObject({ amount: 600 }));

  it('does not pay for a unit that was already refunded as faulty', () => {
    const taken = [takenAs('DEFECTIVE', claiming('DEFECTIVE')(mugs, units('Mug')))];
    expect(claim(mugs, { taken })).toEqual({ code: 'loss_unconfirmed' });
  });

  it.each([
    ['loss_unconfirmed', [shipment('delivered', 9), replacement('in_transit', 5)]],
    ['replacement_sent', [shipment('delivered', 9), replacement('lost', 5), replacement('accepted', 1)]],
    ['delivery_date_unknown', [replacement('lost', 5)]],
  ])('answers %s', (code, shipments) => expect(claim({ shipments })).toEqual({ code }));
});
