import { NOW, aQuote, anOrder, chargeFor, shipment } from '@redress/testing';
import { sameFacts, sameTerms } from './relied-on';

const late = { orderId: 'o1', shipmentId: 's1', carrier: 'UPS', promisedBy: NOW, deliveredAt: NOW };
const quote = aQuote({
  deducted: 100,
  late,
  duplication: { originalPaymentId: 'ch_0', withinHours: 24 },
  exceptionFor: ['review'],
});
const parcel = shipment('delivered', 3, {
  carrier: 'UPS',
  trackingNumber: '1Z',
  trackingUrl: 'https://ups.example/1Z',
  promisedBy: NOW,
  items: [{ sku: 'Wireless earbuds', quantity: 1 }],
  events: [{ status: 'delivered', at: NOW, assumed: true }],
});
const order = anOrder({ taxIncluded: true, shippedBefore: true, shipments: [parcel] });
const facts = {
  order,
  charges: [
    chargeFor(order, {
      disputed: true,
      refunds: [{ id: 'r1' }],
      outsideRefunds: [{ gatewayId: 're_1', amount: 100 }],
    }),
  ],
  orderTotals: [{ orderId: 'o1', total: order.total }],
  chargesSearched: 1,
  otherLateDeliveries: [{ orderId: 'o2' }],
  committedToday: { USD: 100 },
};

/** A copy of the record for each of its values, with that one changed. */
const withEachChanged = (record, path = []) =>
  Object.entries(record).flatMap(([name, value]) =>
    (typeof value === 'object'
      ? withEachChanged(value, [...path, name])
      : [{ path: [...path, name].join('.'), changed: `not ${value}` }]
    ).map((each) => ({ ...each, changed: Object.assign(structuredClone(record), { [name]: each.changed }) })),
  );

const overlooked = (same, record) =>
  withEachChanged(record).flatMap(({ path, changed }) => (same(record, changed) ? path : []));

/** As a later release might make it: with one more field on every record inside. */
function withNewFields(value) {
  if (typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map(withNewFields);
  const fields = Object.entries(value).map(([name, inner]) => [name, withNewFields(inner)]);
  return { ...Object.fromEntries(fields), added: 'later' };
}

it('relies on every term of a quote but these, which a new rulebook may change', () =>
  expect(overlooked(sameTerms, quote)).toEqual(['expiresAt', 'rulebookVersion', 'exceptionFor.0']));

it('relies on every fact but these', () =>
  expect(overlooked(sameFacts, facts)).toEqual([
    'order.status',
    'order.shipments.0.events.0.assumed',
    'order.shipments.0.trackingNumber',
    'order.shipments.0.trackingUrl',
    'charges.0.refunds.0.id',
    'chargesSearched',
    'otherLateDeliveries.0.orderId',
    'committedToday.USD',
  ]));

it('notices a fact that appears or goes', () => {
  const before = { order: anOrder(), charges: [chargeFor(order)] };
  for (const change of [
    { order: undefined },
    { charges: [] },
    { charges: [chargeFor(order, { disputed: true })] },
  ])
    expect(sameFacts(before, { ...before, ...change })).toBe(false);
});

it('overlooks a field that a later release fills in', () => {
  expect(sameTerms(quote, withNewFields(quote))).toBe(true);
  expect(sameFacts(facts, withNewFields(facts))).toBe(true);
});
