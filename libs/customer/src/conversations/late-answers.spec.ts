import { aQuote, given } from '@redress/testing';
import { caseStream } from '../cases/case-stream';
import { writes } from '../cases/case.suite';
import { statusOf } from '../cases/status';
import { showOffer } from '../offers/proposals';
import { closeTicket } from '../tickets/staff-actions';
import { openCase } from './messages';
import { acceptHandoff, sendReply } from './replies';

const denial = { code: 'outside_window', reason: 'DEFECTIVE', orderId: 'o1', windowDays: 30 };
const replies = (turn, reply) => (state) => sendReply(state, { turn, reply });
const denies = replies(1, { template: 'denial', denial });
const handsOff = (state) => acceptHandoff(state, { turn: 1, cause: 'needs_review' });
const ends = replies(2, { template: 'goodbye' });

const wroteAgain = given(caseStream, 'k').after(
  (state) => openCase(state, 'c1', { text: 'it is broken' }),
  writes('hello?'),
);

describe('when the customer has written again', () => {
  it('a handoff still brings a person', () =>
    expect(statusOf(wroteAgain.after(handsOff, ends).state)).toBe('handed_off'));

  it('a handoff that is repeated after its ticket closed does nothing', () => {
    const closed = wroteAgain.after(handsOff, (state) => closeTicket(state, state.tickets[0].ticketId));
    expect(closed.after(writes('thanks')).when(handsOff).events).toEqual([]);
  });

  it.each([
    ['a denial', denies, /30 days/],
    ['a status', replies(1, { template: 'refund_status', refunds: [] }), /no refund on record/],
  ])('%s is told once, and the later message is still owed its answer', (_, answers, words) => {
    const told = wroteAgain.when(answers);
    expect(told.state.messages.at(-1).text).toMatch(words);
    expect(told.when(answers).events).toEqual([]);
    expect([told, told.when(ends)].map(({ state }) => statusOf(state))).toEqual(['working', 'resolved']);
  });

  it.each(['what_is_wrong', 'goodbye', 'offer_stands'])('%s is dropped', (template) =>
    expect(wroteAgain.when(replies(1, { template })).events).toEqual([]),
  );

  it('a question about the later message stays open', () =>
    expect(statusOf(wroteAgain.after(replies(2, { template: 'what_is_wrong' }), denies).state)).toBe(
      'awaiting_customer',
    ));
});

describe("when Policy's offer for the later message comes first", () => {
  const quote = aQuote();
  const offered = wroteAgain.after((state) => showOffer(state, { turn: 2, quote }));

  it('a denial is told, and the offer stays the last message', () =>
    expect(offered.when(denies).state.messages.slice(-2)).toMatchObject([
      { text: expect.stringContaining('30 days') },
      { showsOffer: quote.id },
    ]));

  it('a handoff brings a person', () => expect(statusOf(offered.when(handsOff).state)).toBe('handed_off'));

  it('a "no thanks" to the denial leaves the approval standing', () => {
    const told = offered.after(writes('yes')).when(denies);
    expect(told.types).toContain('MessageAdded');
    expect(told.when(writes('no thanks')).types).not.toContain('ConsentWithdrawn');
  });
});
