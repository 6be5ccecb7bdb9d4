import { DAY, MINUTE } from '@redress/contracts';
import { aQuote, given } from '@redress/testing';
import { caseStream } from '../cases/case-stream';
import { meetDeadline } from '../cases/deadlines';
import { statusOf } from '../cases/status';
import { openCase, receiveMessage } from '../conversations/messages';
import { noteAuthorization } from '../offers/offers';
import { awaitException, showOffer } from '../offers/proposals';
import { closeOffer } from '../offers/voiding';
import { reportEscalation, reportFailure, reportHold } from '../receipts/receipts';
import { awaitReturn, noteReturn } from '../returns/returns';
import { escalate } from './side-tickets';
import { closeTicket } from './staff-actions';
import { viewOf } from './ticket-view';

const quoteFor = (n, change?) =>
  aQuote({
    id: `q${n}`,
    orderId: `o${n}`,
    refunds: [`r${n}`, `r${n}b`].map((refundId) => ({ refundId, paymentId: `ch_${refundId}`, amount: 4320 })),
    ...change,
  });
const approves = (n) => [
  (state) => showOffer(state, { turn: 1, quote: quoteFor(n) }),
  (state) => receiveMessage(state, 'yes'),
  (state) => awaitReturn(state, { quoteId: `q${n}` }),
];
const reports =
  (report, status) =>
  (n, id = `r${n}`) =>
  (state) =>
    report(state, {
      caseId: 'k',
      quoteId: `q${n}`,
      refund: { id, orderId: `o${n}`, amount: 8640, currency: 'USD', status },
    });
const fails = reports(reportFailure, 'failed');
const isInDoubt = reports(reportEscalation, 'unknown');
const isHeld = reports(reportHold, 'requested');
const arrives = (state) => noteReturn(state, { quoteId: 'q1' });
const voided = (cause) => (state) => closeOffer(state, { quoteId: 'q1', cause });
const ticketsOf = ({ state }) => state.tickets.map((ticket) => viewOf(state, ticket, []));
const ordersOf = (story) => ticketsOf(story).map(({ offer }) => offer?.orderId);

const opened = given(caseStream, 'k').after((state) => openCase(state, 'c1', { text: 'two things' }));
const two = opened.after(...approves(1), ...approves(2));
const pending = opened.after(
  (state) => awaitException(state, { turn: 1, quote: quoteFor(1) }),
  ...approves(2),
);

describe('in a case with two remedies', () => {
  it.each([
    ['a failed refund', two.after(fails(1))],
    ['a refund in doubt', two.after(isInDoubt(1))],
    ['an overdue return', two.after(voided('return_overdue'))],
    ['goods that come after the offer closed', two.after(voided('expired'), arrives)],
    ['goods that come as the offer closes', two.after(arrives, voided('expired'))],
    ['a refused exception', pending.after(voided('exception_refused'))],
    ['an overdue exception', pending.after((state) => escalate(state, { quoteId: 'q1' }))],
    [
      'a stalled refund',
      two
        .after(arrives)
        .later(10 * MINUTE)
        .after(meetDeadline),
    ],
    [
      'a held refund',
      two
        .after(isHeld(1))
        .later(3 * DAY)
        .after(meetDeadline),
    ],
  ])('the ticket for %s shows its own offer', (_, story) => expect(ordersOf(story)).toEqual(['o1']));

  it.each([
    ['fails', fails],
    ['is in doubt', isInDoubt],
  ])('each refund that %s gets one ticket', (_, news) => {
    const story = two.after(news(1), news(2), news(2, 'r2b'), news(1));
    expect(ordersOf(story)).toEqual(['o1', 'o2', 'o2']);
    expect(ticketsOf(story).map(({ refund }) => refund.id)).toEqual(['r1', 'r2', 'r2b']);
    expect(story.state.messages.filter(({ text }) => text.includes('passed your case'))).toHaveLength(1);
  });
});

describe('a refund whose news overtakes its offer', () => {
  const inDoubt = two.after(isInDoubt(3));

  it("is not shown with another's offer", () =>
    expect(ticketsOf(inDoubt)).toMatchObject([{ offer: undefined, refund: { orderId: 'o3' } }]));

  it('lets the case rest once staff close its ticket', () => {
    const quote = quoteFor(3, { needsConsent: false });
    const { state } = inDoubt.after(
      (state) => showOffer(state, { quote }),
      (state) => noteAuthorization(state, { quote }),
      (state) => closeTicket(state, state.tickets[0].ticketId),
    );
    expect(statusOf(state)).toBe('awaiting_return');
  });
});
