import { DAY, MINUTE } from '@redress/contracts';
import { aQuote, given } from '@redress/testing';
import { openCase } from '../conversations/messages';
import { sendReply } from '../conversations/replies';
import { noteAuthorization } from '../offers/offers';
import { awaitException, showOffer } from '../offers/proposals';
import { reportHold } from '../receipts/receipts';
import { closeTicket } from '../tickets/staff-actions';
import { caseStream } from './case-stream';
import { meetDeadline } from './deadlines';
import { writes } from './case.suite';
import { isHandedOff } from './status';

const quote = aQuote();
const refund = { id: 'r1', orderId: 'o1', amount: 8640, currency: 'USD', status: 'requested' };
const reports = (turn) => (state) => sendReply(state, { turn, reply: { template: 'refund_status' } });
const closes = (state) => closeTicket(state, state.tickets[0].ticketId);

const opened = given(caseStream, 'k').after((state) => openCase(state, 'c1', { text: 'it is broken' }));
const approved = opened.after((state) => showOffer(state, { turn: 1, quote }), writes('yes'));
const held = approved.after((state) => reportHold(state, { caseId: 'k', quoteId: quote.id, refund }));

const expectPersonAfter = (story, ms) =>
  expect([ms - 1, ms].map((wait) => isHandedOff(story.later(wait).when(meetDeadline).state))).toEqual([
    false,
    true,
  ]);

describe('a customer who keeps writing gets a person', () => {
  it('ten minutes after the first message that has no answer', () => {
    const wroteAgain = opened.later(9 * MINUTE).after(writes('hello?'));
    expectPersonAfter(wroteAgain, MINUTE);
    expectPersonAfter(wroteAgain.after(reports(1)), 10 * MINUTE);
    expectPersonAfter(wroteAgain.after(reports(2), writes('and?')), 10 * MINUTE);
  });

  it('ten minutes after an approved refund last moved', () => {
    const wroteAgain = approved.later(9 * MINUTE).after(writes('yes'), writes('well?'), reports(2));
    expectPersonAfter(wroteAgain, MINUTE);
    expectPersonAfter(
      wroteAgain.after((state) => noteAuthorization(state, { quote })),
      10 * MINUTE,
    );
  });

  it('three days after a refund was held', () =>
    expectPersonAfter(held.later(2 * DAY).after(writes('well?'), reports(2)), DAY));
});

it.each([
  ['an approval', approved, 10 * MINUTE],
  ['a hold', held, 3 * DAY],
])('the wait on %s starts again when staff give the case back', (_, story, limit) =>
  expectPersonAfter(story.later(limit).after(meetDeadline).later(DAY).after(closes), limit),
);

it('a message that came while a manager decided has its ten minutes from the grant', () =>
  expectPersonAfter(
    opened
      .after((state) => awaitException(state, { turn: 1, quote }), writes('any news?'))
      .later(DAY)
      .after((state) => showOffer(state, { turn: 1, quote })),
    10 * MINUTE,
  ));
