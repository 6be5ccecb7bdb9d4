import { aQuote, chargeFor, line, shipment } from '@redress/testing';
import { DEFAULT_RULEBOOK } from '../rulebooks/default-rulebook';
import { claiming, mugAndPlate, replacement, takenAs, units } from './claiming.suite';

const claimDefect = claiming('DEFECTIVE');

describe('the DEFECTIVE rule', () => {
  it('refunds the items and the shipping of a whole order', () =>
    expect(claimDefect()).toMatchObject({
      amount: 8640,
      returnRequired: false,
      parts: [{ paymentId: 'ch_o1', amount: 8640 }],
    }));

  it('keeps the shipping when only some items are claimed', () =>
    expect(claimDefect(mugAndPlate, units('Mug'))).toMatchObject({ amount: 600, shipping: 0 }));

  it.each([
    [9999, false],
    [10_000, true],
  ])('wants items worth %i back: %s', (price, returnRequired) =>
    expect(claimDefect({ items: [line('Blender', price)] })).toMatchObject({ returnRequired }),
  );

  it('covers the thirtieth day and not a moment more', () => {
    expect(claimDefect({ shipments: [shipment('delivered', 30)] })).toMatchObject({ amount: 8640 });
    expect(claimDefect({ shipments: [shipment('delivered', 30.001)] })).toEqual({
      code: 'outside_window',
      windowDays: 30,
    });
  });

  it('does not restart the window for a replacement', () => {
    const shipments = [shipment('delivered', 40), shipment('delivered', 2, { kind: 'replacement' })];
    expect(claimDefect({ shipments })).toMatchObject({ code: 'outside_window' });
  });

  it('starts the window at the first replacement of a lost original, and not at the second', () => {
    const lost = shipment('lost', 50);
    expect(claimDefect({ shipments: [lost, replacement('delivered', 2)] })).toMatchObject({ amount: 8640 });
    const shipments = [lost, replacement('delivered', 2), replacement('delivered', 40)];
    expect(claimDefect({ shipments })).toMatchObject({ code: 'outside_window' });
  });

  it('covers a replaced unit beside one that arrived', () => {
    const shipments = [
      shipment('delivered', 9, units('Mug')),
      shipment('lost', 8, units('Mug')),
      replacement('delivered', 2, units('Mug')),
    ];
    expect(claimDefect({ items: [line('Mug', 600, 2)], shipments })).toMatchObject({ amount: 1940 });
  });

  it('does not date an undated original by its replacement', () =>
    expect(claimDefect({ fulfilment: 'SHIPPED', shipments: [replacement('delivered', 2)] })).toEqual({
      code: 'delivery_date_unknown',
    }));

  it('covers only the parcels that have arrived', () => {
    const shipments = [shipment('delivered', 2, units('Mug')), shipment('in_transit', 1, units('Plate'))];
    const order = { ...mugAndPlate, fulfilment: 'SHIPPED', shipments };
    expect(claimDefect(order)).toMatchObject({ amount: 600 });
    expect(claimDefect(order, units('Plate'))).toEqual({ code: 'not_delivered' });
  });

  it('leaves to a person only the items whose replacement is under way', () => {
    const order = {
      ...mugAndPlate,
      shipments: [shipment('delivered', 4), replacement('in_transit', 1, units('Mug'))],
    };
    expect(claimDefect(order, units('Mug'))).toEqual({ code: 'replacement_sent' });
    expect(claimDefect(order, units('Plate'))).toMatchObject({ amount: 400 });
  });

  describe('after one mug was refunded', () => {
    const claimAgain = (order, ...items) =>
      claimDefect(order, { items, taken: [takenAs('DEFECTIVE', claimDefect(order, units('Mug')))] });
    const [mug, plate, piano] = ['Mug', 'Plate', 'Piano'].map((sku) => ({ sku, quantity: 1 }));

    it('quotes the other items of a claim, for a manager to decide', () =>
      expect(claimAgain(mugAndPlate, mug, plate)).toMatchObject({
        items: [{ ...plate, amount: 400 }],
        exceptionFor: ['repeat_refund'],
      }));

    it('quotes the other units of a claim', () =>
      expect(claimAgain({ items: [line('Mug', 600, 3)] }, { ...mug, quantity: 3 })).toMatchObject({
        items: [{ ...mug, quantity: 2, amount: 1200 }],
      }));

    it('refuses only a claim of which nothing is left', () =>
      expect(claimAgain(mugAndPlate, mug)).toEqual({ code: 'already_refunded' }));

    it('does not take a repeated claim for one about the last unit', () => {
      const [order, items] = [{ items: [line('Mug', 600, 3)] }, [{ ...mug, quantity: 2 }]];
      const taken = [takenAs('DEFECTIVE', claimDefect(order, { items }))];
      expect(claimDefect(order, { items, taken })).toEqual({ code: 'already_refunded' });
    });

    it('leaves to a person a claim that also names something not ordered', () =>
      expect(claimAgain(mugAndPlate, mug, piano)).toEqual({ code: 'items_not_in_order' }));

    it('holds the rest to the rule', () => {
      const shipments = [shipment('delivered', 2, units('Mug'))];
      expect(claimAgain({ ...mugAndPlate, shipments }, mug, plate)).toEqual({
        code: 'delivery_date_unknown',
      });
    });
  });

  it.each(['delivered', 'lost'])('refunds an item whose replacement was %s', (status) =>
    expect(claimDefect({ shipments: [shipment('delivered', 4), replacement(status, 1)] })).toMatchObject({
      amount: 8640,
    }),
  );

  it.each([
    ['delivery_date_unknown', { shipments: [] }, {}],
    ['delivery_date_unknown', { fulfilment: 'SHIPPED', shipments: [] }, {}],
    [
      'delivery_date_unknown',
      { fulfilment: 'SHIPPED', shipments: [shipment('accepted', 1, { events: [] })] },
      {},
    ],
    ['no_limit_for_currency', { currency: 'CHF' }, {}],
    ['items_not_in_order', {}, units('Piano')],
    ['items_not_in_order', {}, { items: [{ sku: 'Wireless earbuds', quantity: 2 }] }],
    ['payment_missing', {}, { charges: () => [] }],
    ['payment_missing', {}, { charges: (order) => [chargeFor(order, { amount: 8000 })] }],
    ['payment_missing', {}, { charges: (order) => [chargeFor(order, { id: `unnamed_${order.id}` })] }],
    ['no_rule', {}, { rulebook: { ...DEFAULT_RULEBOOK, rules: {} } }],
    ['already_refunded', {}, { taken: [aQuote()] }],
    ['nothing_paid', { items: [line('Gift', 0), line('Mug', 600)] }, units('Gift')],
  ])('answers %s', (code, order, options) => expect(claimDefect(order, options)).toEqual({ code }));
});
