import { claiming, mugAndPlate, takenAs, units } from './claiming.suite';

const claim = (fulfilment, options?) =>
  claiming('CANCEL')({ ...mugAndPlate, tax: 174, fulfilment, shipments: [] }, options);

describe('the CANCEL rule', () => {
  it('refunds a pending order in full, once', () => {
    const terms = claim('PENDING');
    expect(terms).toMatchObject({ amount: 1914, needsConsent: true, exceptionFor: [] });
    expect(claim('CANCELLED', { taken: [takenAs('CANCEL', terms)] })).toEqual({ code: 'already_refunded' });
  });

  it.each(['PROCESSING', 'SHIPPED', 'DELIVERED'])('refuses an order that is %s', (fulfilment) =>
    expect(claim(fulfilment)).toEqual({ code: 'not_cancellable' }),
  );

  it('leaves to a person an order with a return under way', () =>
    expect(claiming('CANCEL')({ status: 'RETURN_REQUESTED' })).toEqual({ code: 'no_rule' }));

  it('asks a manager about an order that the shop cancelled', () =>
    expect(claim('CANCELLED')).toMatchObject({ exceptionFor: ['already_cancelled'] }));

  it('takes all of the items or none', () => {
    expect(claim('PENDING', mugAndPlate)).toMatchObject({ amount: 1914 });
    expect(claim('PENDING', units('Mug'))).toEqual({ code: 'partial_cancellation' });
    expect(claim('PENDING', units('Piano'))).toEqual({ code: 'items_not_in_order' });
  });
});

it.each([{ shipments: [], shippedBefore: true }, {}])(
  'leaves to a person a pending order that has been on its way: %j',
  (signs) =>
    expect(claiming('CANCEL')({ status: 'PENDING', fulfilment: 'PENDING', ...signs })).toEqual({
      code: 'shipped_before',
    }),
);
