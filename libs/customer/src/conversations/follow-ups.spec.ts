import { aQuote, given } from '@redress/testing';
import { caseStream } from '../cases/case-stream';
import { statusOf } from '../cases/status';
import { showOffer } from '../offers/proposals';
import { awaitReturn } from '../returns/returns';
import { requestReview } from '../tickets/side-tickets';
import { closeTicket } from '../tickets/staff-actions';
import { viewOf } from '../tickets/ticket-view';
import { deferIssue, withFollowUps } from './follow-ups';
import { openCase, receiveMessage } from './messages';
import { acceptHandoff, sendReply } from './replies';

const step = (decide) => (state, now) => withFollowUps(state, decide(state), now);
const quote = aQuote();
const opened = given(caseStream, 'k').after((state) => openCase(state, 'c1', { text: 'two things' }));
const defers = step(deferIssue);
const offers = step((state) => showOffer(state, { turn: 1, quote }));
const yes = step((state) => receiveMessage(state, 'yes'));
const ends = step((state) => sendReply(state, { turn: state.turn, reply: { template: 'goodbye' } }));
const handsOff = step((state) => acceptHandoff(state, { turn: 1, cause: 'customer_asked' }));
const reviews = (draft = false) =>
  step((state) => requestReview(state, { turn: 1, draft, personal: { text: 'Slower, but fairer.' } }));
const followUps = (story) => story.events.filter(({ data }) => data.followUp).length;
const notices = (story) => story.state.messages.filter(({ text }) => text.includes('other customers')).length;

describe('a deferred issue', () => {
  it('gets one turn, when the one before it is settled', () => {
    const first = opened.after(defers, defers).when(ends);
    const second = first.when(ends);
    const third = second.when(ends);
    expect([first, second, third].map(followUps)).toEqual([1, 1, 0]);
    expect([first, second, third].map(({ state }) => statusOf(state))).toEqual([
      'working',
      'working',
      'resolved',
    ]);
  });

  it('gets it at once in a case that is already resolved', () =>
    expect(followUps(opened.after(ends).when(defers))).toBe(1));

  it('waits for an offer to be answered, but not for the goods to come back', () => {
    const approved = opened.after(defers, offers, yes);
    expect(approved.state.turn).toBe(1);
    expect(followUps(approved.when(step((state) => awaitReturn(state, { quoteId: quote.id }))))).toBe(1);
  });

  it('is promised before an open offer is repeated', () => {
    const { state } = opened.after(
      offers,
      step((state) => receiveMessage(state, 'the lamp is broken too')),
      defers,
      step((state) => sendReply(state, { turn: 2, reply: { template: 'offer_stands' } })),
    );
    expect(state.messages.slice(-2)).toMatchObject([
      { text: expect.stringContaining('the other matter') },
      { showsOffer: quote.id },
    ]);
  });

  it('is dropped on a handoff', () => {
    const closes = step((state) => closeTicket(state, state.tickets[0].ticketId));
    expect(statusOf(opened.after(defers, handsOff, defers, closes).state)).toBe('resolved');
  });
});

describe('a review', () => {
  it('opens one ticket with the tradeoff, and the case goes on', () => {
    const story = opened.after(reviews(), reviews(), offers);
    const { state } = story;
    expect(state.tickets.map((ticket) => viewOf(state, ticket, []))).toMatchObject([
      { kind: 'review', tradeoff: 'Slower, but fairer.' },
    ]);
    expect([notices(story), statusOf(state)]).toEqual([1, 'awaiting_customer']);
  });

  it('is told only after an open offer has been answered', () => {
    const late = opened.after(offers, reviews());
    expect(notices(late)).toBe(0);
    expect(late.when(yes).types).toContain('ConsentGiven');
    expect(notices(late.when(yes))).toBe(1);
  });

  it('is not told in shadow mode, or while a person holds the case', () =>
    expect([opened.after(reviews(true), ends), opened.after(handsOff, reviews())].map(notices)).toEqual([
      0, 0,
    ]));
});
