import { NOW, anOrder, chargeFor, given, line } from '@redress/testing';
import { remediesStream } from '../remedies/remedies';
import { DEFAULT_RULEBOOK } from '../rulebooks/default-rulebook';
import { quoteFor } from './quoting';

const order = anOrder({ items: [line('Lamp', 2000), line('Kettle', 2000)] });
const grounds = {
  facts: { order, charges: [chargeFor(order)] },
  policy: { version: 1, rulebook: DEFAULT_RULEBOOK },
  now: NOW,
};
const customer = given(remediesStream, 'c1');
const [lamp, kettle] = order.items.map(({ sku }) => ({
  reason: 'DEFECTIVE',
  orderId: 'o1',
  items: [{ sku, quantity: 1 }],
}));
const quoteOf = (claim, { state } = customer) => quoteFor(state, { id: 'k1', claim }, grounds);

describe("a refund's id", () => {
  it('is the same for the same claim, as when a restored backup quotes it again', () =>
    expect(quoteOf(lamp).refunds).toEqual(quoteOf(lamp).refunds));

  it('differs for other items of the same price under the same claim id', () => {
    const [[first], [second]] = [quoteOf(lamp).refunds, quoteOf(kettle).refunds];
    expect(first.amount).toBe(second.amount);
    expect(first.refundId).not.toBe(second.refundId);
  });

  it('stays as it was issued, so a stored quote still holds', () => {
    const fresh = quoteOf(lamp);
    const quote = { ...fresh, refunds: [{ ...fresh.refunds[0], refundId: 'ref_stored' }] };
    const ids = { caseId: 'case1', claimId: 'k1' };
    const issued = customer.after(() => [
      { type: 'ClaimReceived', data: { ...ids, claim: lamp } },
      { type: 'QuoteIssued', data: { ...ids, quote, facts: grounds.facts } },
    ]);
    expect(quoteOf(lamp, issued)).toEqual(quote);
  });
});
