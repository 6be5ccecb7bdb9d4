import { shipment } from '@redress/testing';
import { claiming, replacement } from './claiming.suite';

const claim = claiming('CHANGED_MIND');

describe('the CHANGED_MIND rule', () => {
  it('refunds the items on their return, and never the shipping', () =>
    expect(claim()).toMatchObject({ amount: 7900, shipping: 0, returnRequired: true }));

  it('covers the thirtieth day and not a moment more', () => {
    expect(claim({ shipments: [shipment('delivered', 30)] })).toMatchObject({ amount: 7900 });
    expect(claim({ shipments: [shipment('delivered', 30.001)] })).toMatchObject({ code: 'outside_window' });
  });

  it('leaves to a person an item whose replacement is under way', () =>
    expect(claim({ shipments: [shipment('delivered', 4), replacement('accepted', 1)] })).toEqual({
      code: 'replacement_sent',
    }));

  it('refuses what has not arrived', () =>
    expect(claim({ fulfilment: 'PENDING', shipments: [] })).toEqual({ code: 'not_delivered' }));
});
