import { DAY } from '@redress/contracts';
import { aQuote } from '@redress/testing';
import { TakenQuotes } from './taken-quotes';

const refundsOf = (...ids) => ids.map((refundId) => ({ refundId, paymentId: 'ch', amount: 1 }));
const next = { quote: aQuote({ id: 'next' }), facts: { charges: [] } };
const besideNext = (taken, stream = 'a') => taken.onSameRecords(stream, next).map(({ id }) => id);

it('frees only the quote whose last refund failed, and never one with no refunds', () => {
  const taken = new TakenQuotes();
  taken.take('a', aQuote({ id: 'split', refunds: refundsOf('r1', 'r2') }), 0);
  taken.take('a', aQuote({ id: 'other', refunds: refundsOf('r3') }), 0);
  taken.take('a', aQuote({ id: 'none', refunds: [] }), 0);
  taken.refundFailed('a', 'split', 'r1');
  taken.refundFailed('a', 'none', 'r1');
  expect(besideNext(taken)).toEqual(['split', 'other', 'none']);
  taken.refundFailed('a', 'split', 'r2');
  expect(besideNext(taken)).toEqual(['other', 'none']);
});

it("finds a quote once however many steps it began, and not on another order or in another's stream", () => {
  const taken = new TakenQuotes();
  taken.take('a', aQuote({ id: 'returned' }), 0);
  taken.take('a', aQuote({ id: 'returned' }), 1);
  taken.take('a', aQuote({ id: 'elsewhere', orderId: 'another', refunds: refundsOf('r') }), 2);
  expect(besideNext(taken)).toEqual(['returned']);
  expect(besideNext(taken, 'b')).toEqual([]);
});

it('counts towards the cap what is recent, also behind a clock that went back, and stops once the verdict is clear', () => {
  const taken = new TakenQuotes();
  for (const [id, day] of Object.entries({ old: 1, first: 95, second: 96, setBack: 2, third: 97 }))
    taken.take('a', aQuote({ id, amount: 100 }), day * DAY);
  const spentUnder = (perCustomer) =>
    taken.spentTowardsCap('a', {
      ...next,
      quotedAt: 100 * DAY,
      rulebook: { caps: { perCustomer, perCustomerDays: 30 } },
    });
  expect(spentUnder({ USD: 1000 })).toBe(300);
  expect(spentUnder({ USD: 150 })).toBe(200);
  expect(spentUnder({ USD: 1_000_000 })).toBe(0);
  expect(spentUnder(undefined)).toBe(0);
});
