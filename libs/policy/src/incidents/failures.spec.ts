import { NOW, aQuote, anOrder, line, shipment } from '@redress/testing';
import { DEFAULT_RULEBOOK } from '../rulebooks/default-rulebook';
import { reportFailures } from './failures';

const reported = (quote, order = {}, rulebook = DEFAULT_RULEBOOK) =>
  reportFailures(
    { caseId: 'k', quote: aQuote(quote), facts: { order: anOrder(order), charges: [] } },
    rulebook,
    NOW,
  )[0]?.data;

describe('the failure behind a quote', () => {
  it('is the product, for a defect', () =>
    expect(reported({}).failures).toEqual([{ kind: 'defect', sku: 'Wireless earbuds' }]));

  it('is the carrier and method, for a late delivery', () =>
    expect(reported({ reason: 'LATE_DELIVERY', items: [], late: { carrier: 'Northpost' } }).failures).toEqual(
      [{ kind: 'delivery', carrier: 'Northpost', method: 'standard' }],
    ));

  it('blames only the carrier that lost the claimed items', () => {
    const shipments = [
      shipment('lost', 3, { carrier: 'Northpost' }),
      shipment('lost', 2, { carrier: 'Swift', items: [line('Kettle', 1)] }),
      shipment('lost', 1, { carrier: 'Rapid', kind: 'replacement' }),
      shipment('delivered', 1, { carrier: 'Steady' }),
    ];
    expect(reported({ reason: 'NOT_RECEIVED' }, { shipments }).failures).toMatchObject([
      { carrier: 'Northpost' },
    ]);
    expect(reported({ reason: 'REPLACEMENT_LOST' }, { shipments }).failures).toMatchObject([
      { carrier: 'Rapid' },
    ]);
  });

  it.each(['CHANGED_MIND', 'CANCEL', 'DUPLICATE_CHARGE'])('is none for %s', (reason) =>
    expect(reported({ reason })).toBeUndefined(),
  );

  it("carries the rulebook's threshold, or the default", () => {
    const under = (incidents) => reported({}, {}, { ...DEFAULT_RULEBOOK, incidents }).threshold;
    expect(under({ customers: 2, withinDays: 1 })).toEqual({ customers: 2, withinDays: 1 });
    expect(under(undefined)).toEqual({ customers: 5, withinDays: 7 });
  });
});
