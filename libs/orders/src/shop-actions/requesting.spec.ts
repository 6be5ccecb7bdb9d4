import { ask, pending } from '../orders/order.suite';
import { applyRefund, reverseRefund } from '../refunds/refunds';

const refunded = (quoteId?) =>
  pending.after((order) => applyRefund(order, { refundId: 'r', amount: 3000, quoteId }));
const outcomeOf = (story, kind, change = {}) =>
  story.when(ask('a', kind, change)).events.at(-1).data.outcome ?? 'requested';

describe('an outside refund', () => {
  it.each(['ship', 'store_credit'])('that the quote did not know stops a %s', (kind) =>
    expect(outcomeOf(refunded(), kind)).toBe('refused'),
  );

  it('stops nothing if the quote allowed for it, or if it failed', () => {
    const failed = refunded().after((order) => reverseRefund(order, 'r'));
    expect(outcomeOf(refunded(), 'ship', { refundedOutside: 3000 })).toBe('requested');
    expect(outcomeOf(failed, 'ship')).toBe('requested');
  });

  it("is not one of Redress's own", () =>
    expect(outcomeOf(refunded('q'), 'ship', { knownQuoteIds: ['q'] })).toBe('requested'));
});

it("refuses an action that did not know of one of Redress's own refunds, as after a restore", () =>
  expect(outcomeOf(refunded('forgotten'), 'ship')).toBe('refused'));
