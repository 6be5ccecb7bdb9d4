import { returnNumberOf, termsOf } from '@redress/contracts';
import { aQuote } from '@redress/testing';
import {
  DUE_BY,
  QUOTES,
  answers,
  approved,
  asksShop,
  causes,
  dataOf,
  hoodies,
  lastWords,
  ofQuote,
  offered,
  paid,
  seen,
  shopSays,
  templatesSent,
  voided,
} from '../cases/case.suite';
import { withdrawForShop } from '../offers/consent';
import { noteAuthorization } from '../offers/offers';
import { awaitReturn, notePart, noteReturn, queryReturn, splitOffer } from './returns';

const returning = (quantity, id, refundId) =>
  aQuote({
    id,
    reason: 'CHANGED_MIND',
    returnRequired: true,
    items: hoodies('M', quantity * 2000, quantity),
    shipping: 0,
    amount: quantity * 2000,
    refunds: [{ refundId, paymentId: 'ch_o1', amount: quantity * 2000 }],
  });
const whole = returning(3, 'q1', 'r1');
const part = { ...returning(1, 'q2', 'r2'), partOf: 'q1' };
const rest = returning(2, 'q1', 'r3');

const registered = (state) => awaitReturn(state, { ...ofQuote, dueBy: DUE_BY, returnAddress: 'Dock 4' });
const oneArrives = (state) => notePart(state, { ...ofQuote, items: [{ sku: 'M', quantity: 1 }] });
const restArrives = (state) => noteReturn(state, ofQuote);
const split = (state, now) => splitOffer(state, { ...ofQuote, part, rest }, now);
const authorized = (quote) => (state) => noteAuthorization(state, { quote });
const byStaff = (state) => withdrawForShop(state, 'q1');
const awaited = approved(whole).after(registered);
const partPaid = awaited.after(oneArrives, split, authorized(part), paid(part));

describe('a return', () => {
  it('comes with its number, its date and its address', () => {
    expect(lastWords(awaited)).toMatch(
      /return number R-Q1 on the parcel\. It must reach us by .* UTC\. Send it to:\nDock 4$/,
    );
    expect(seen(awaited).offers).toMatchObject([
      { returnRegistered: true, returnNumber: returnNumberOf('q1') },
    ]);
    expect(lastWords(approved(QUOTES.exchange).after(registered))).not.toMatch(/refund/);
  });

  it("goes to a person with the warehouse's note when it is queried", () => {
    const queried = awaited.after((state) => queryReturn(state, { ...ofQuote, personal: { text: 'Worn' } }));
    expect(dataOf(queried, 'TicketOpened')).toMatchObject({
      cause: 'return_queried',
      personal: { note: 'Worn' },
    });
    expect(templatesSent(queried.after(voided('return_overdue')))[0]).toBe('handoff_return_incomplete');
  });

  it("is withdrawn by staff as the shop's doing, once Policy has recorded it", () => {
    expect(awaited.when(byStaff).types).toEqual(['ConsentWithdrawn']);
    const closed = awaited.after(byStaff, voided('withdrawn'));
    expect([templatesSent(closed)[0], seen(closed).status]).toEqual(['withdrawn_by_staff', 'resolved']);
    expect(templatesSent(awaited.after(byStaff, authorized(whole)))).toEqual([]);
    expect(awaited.after(restArrives).when(byStaff).refusal).toBe('already_authorized');
    expect(offered(whole).when(byStaff).refusal).toBe('not_approved');
  });
});

describe('a return that arrives in part', () => {
  it.each([
    [[oneArrives, split, authorized(part), paid(part)]],
    [[split, authorized(part), paid(part), oneArrives]],
    [[paid(part), oneArrives, split, authorized(part)]],
  ])('is paid its share and awaits the rest, in any order of news (%#)', (news) =>
    expect(seen(awaited.after(...news))).toMatchObject({
      status: 'awaiting_return',
      tickets: [],
      offers: [
        { id: 'q1', status: 'approved', amount: 4000, terms: termsOf(whole) },
        { id: 'q2', status: 'done', amount: 2000, partOf: 'q1' },
      ],
    }),
  );

  it('resolves when all other news overtakes the split', () =>
    expect(
      seen(
        awaited.after(
          oneArrives,
          restArrives,
          paid(part),
          paid(rest),
          split,
          authorized(part),
          authorized(rest),
        ),
      ).status,
    ).toBe('resolved'));

  it.each([
    { terms: termsOf(whole) },
    ...[6000, 4000].map((amount) => ({ orderId: 'o1', amount, currency: 'USD' })),
  ])('lets the rest be withdrawn with %j', (terms) => {
    const story = partPaid.after(answers({ decision: 'decline', ...terms }), voided('withdrawn'));
    expect(templatesSent(story)[0]).toBe('handoff_rest_withdrawn');
  });

  it('speaks only of the rest when that is overdue, or comes late', () => {
    const overdue = partPaid.after(voided('return_overdue'));
    expect(lastWords(overdue)).toContain('for 2 × Hoodie (M)');
    expect(lastWords(overdue.after(oneArrives))).toMatch(/^Your return of Hoodie \(M\) arrived after/);
  });

  it('is not late merely because its news is', () =>
    expect(causes(awaited.after(split, voided('return_overdue'), oneArrives))).toEqual(['return_overdue']));

  it('goes to a person if its quote is void, in either order', () => {
    expect(causes(awaited.after(oneArrives, voided('return_overdue')))).toEqual(['return_unexpected']);
    expect(causes(awaited.after(voided('return_overdue'), oneArrives))).toContain('return_unexpected');
  });

  it("reports the shop's answer for a part once its quote is known", () => {
    const asCredit = (quote) => ({
      ...quote,
      remedy: 'store_credit',
      credit: quote.amount,
      amount: 0,
      refunds: [],
    });
    const story = approved(asCredit(whole)).after(
      registered,
      asksShop('q2'),
      shopSays('done', { quoteId: 'q2' }),
      (state, now) => splitOffer(state, { ...ofQuote, part: asCredit(part), rest: asCredit(rest) }, now),
    );
    expect(templatesSent(story)).toEqual(['return_part_credit', 'return_rest_awaited', 'shop_credited']);
    expect(seen(story).status).toBe('awaiting_return');
  });
});
