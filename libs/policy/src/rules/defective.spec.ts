import { anOrder, aQuote, chargeFor, line, NOW, shipment } from '@redress/testing';
import { DEFAULT_RULEBOOK } from '../rulebooks/default-rulebook';
import { assess } from './assess';

function claimDefect(change = {}, { items, taken = [], charges, rulebook = DEFAULT_RULEBOOK } = {}) {
  const order = anOrder(change);
  const facts = { order, charges: charges?.(order) ?? [chargeFor(order)] };
  return assess({
    claim: { reason: 'DEFECTIVE', orderId: order.id, items },
    facts,
    rulebook,
    taken,
    now: NOW,
  });
}

const mugAndPlate = { items: [line('Mug', 600), line('Plate', 400)] };
const oneOf = (sku) => ({ items: [{ sku, quantity: 1 }] });

describe('the DEFECTIVE rule', () => {
  it('refunds the items and the shipping of a whole order', () =>
    expect(claimDefect()).toMatchObject({
      amount: 8640,
      returnRequired: false,
      parts: [{ paymentId: 'ch_o1', amount: 8640 }],
    }));

  it('keeps the shipping when only some items are claimed', () =>
    expect(claimDefect(mugAndPlate, oneOf('Mug'))).toMatchObject({ amount: 600, shipping: 0 }));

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

  it('covers only the parcels that have arrived', () => {
    const shipments = [shipment('delivered', 2, oneOf('Mug')), shipment('in_transit', 1, oneOf('Plate'))];
    const order = { ...mugAndPlate, fulfilment: 'SHIPPED', shipments };
    expect(claimDefect(order)).toMatchObject({ amount: 600 });
    expect(claimDefect(order, oneOf('Plate'))).toEqual({ code: 'not_delivered' });
  });

  it.each([
    ['delivery_date_unknown', { shipments: [] }, {}],
    ['no_limit_for_currency', { currency: 'CHF' }, {}],
    ['items_not_in_order', {}, oneOf('Piano')],
    ['items_not_in_order', {}, { items: [{ sku: 'Wireless earbuds', quantity: 2 }] }],
    ['payment_missing', {}, { charges: () => [] }],
    ['payment_missing', {}, { charges: (order) => [chargeFor(order, { amount: 8000 })] }],
    ['no_rule', {}, { rulebook: { ...DEFAULT_RULEBOOK, rules: {} } }],
    ['already_refunded', {}, { taken: [aQuote()] }],
    ['nothing_paid', { items: [line('Gift', 0), line('Mug', 600)] }, oneOf('Gift')],
  ])('answers %s', (code, order, options) => expect(claimDefect(order, options)).toEqual({ code }));
});
