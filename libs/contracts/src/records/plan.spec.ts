import { OfferReleased } from '../events';
import { parse } from '../schema/parse';
import { additionTo, baseTypeOf, versionedType } from '../schema/type-versions';
import { REASONS } from './claim';
import { planOf } from './plan';
import { Quote, SHOP_REMEDIES } from './quote';

/** A quote as release 0.1.0 stores it. Add no field: older services would drop it. */
const stored = {
  id: 'q1',
  reason: 'DEFECTIVE',
  orderId: 'o1',
  items: [{ sku: 'mug', name: 'Mug', quantity: 1, amount: 1400 }],
  shipping: 0,
  amount: 1400,
  currency: 'USD',
  returnRequired: false,
  expiresAt: '2026-09-12T12:00:00.000Z',
  rulebookVersion: 1,
  needsConsent: true,
  exceptionFor: [],
  refunds: [{ refundId: 'r1', paymentId: 'ch_1', amount: 1400 }],
};
const refund = { kind: 'refund', amount: 1400, currency: 'USD' };

describe("a quote's plan", () => {
  it.each([
    ['a refund', {}, [refund]],
    ['a return, then a refund', { returnRequired: true }, [{ kind: 'await_return', orderId: 'o1' }, refund]],
    ['a cancellation, then a refund', { reason: 'CANCEL' }, [{ kind: 'cancel', orderId: 'o1' }, refund]],
    ['a refund of a charge with no order', { reason: 'DUPLICATE_CHARGE', orderId: undefined }, [refund]],
  ])('is %s', (_, change, plan) => expect(planOf(parse(Quote, { ...stored, ...change }))).toEqual(plan));

  const sends = [{ sku: 'cup', name: 'Cup', quantity: 1, amount: 900 }];
  it.each([
    ['exchange', { returnRequired: true, sends, amount: 500 }, ['await_return', 'ship', 'refund']],
    ['exchange', { returnRequired: true, sends }, ['await_return', 'ship']],
    ['reshipment', { sends }, ['ship']],
    ['store_credit', { returnRequired: true, credit: 1400 }, ['await_return', 'store_credit']],
    ['order_edit', { amount: 1400 }, ['edit_lines', 'refund']],
    ['address_change', {}, ['change_address']],
  ])('of a %s with %j has the steps %j', (remedy, change, kinds) =>
    expect(planOf(parse(Quote, { ...stored, amount: 0, remedy, ...change })).map(({ kind }) => kind)).toEqual(
      kinds,
    ),
  );

  // A service that dropped the field would derive another plan, and word store credit as a refund.
  it('rests only on fields that an older release reads, or that give the event a new type', () => {
    const read = new Set();
    const get = (quote, name) => read.add(name) && quote[name];
    for (const reason of REASONS)
      for (const remedy of [undefined, ...SHOP_REMEDIES])
        planOf(new Proxy({ ...stored, reason, remedy, returnRequired: true }, { get }));
    expect([...read].filter((name) => !(name in stored) && !additionTo(Quote, name))).toEqual([]);
  });
});

it.each([
  ['OfferReleased', {}],
  ['OfferReleased', { alternatives: ['store_credit'] }],
  ['OfferReleased.v2', { refunds: [] }],
  ['OfferReleased.v2', { reason: 'WRONG_ITEM' }],
  ['OfferReleased.v2', { remedy: 'store_credit' }],
])('an offer travels as %s when its quote has %j', (type, change) => {
  const data = { caseId: 'c', quote: { ...stored, ...change } };
  expect(versionedType('OfferReleased', OfferReleased, data)).toBe(type);
  expect(baseTypeOf(type)).toBe('OfferReleased');
});
