import { DAY, MINUTE } from '@redress/contracts';
import { aQuote, given } from '@redress/testing';
import { addStaffMessage, openCase } from '../conversations/messages';
import { acceptHandoff, sendReply } from '../conversations/replies';
import { answerOffer } from '../offers/consent';
import { noteAuthorization } from '../offers/offers';
import { showOffer } from '../offers/proposals';
import { closeOffer } from '../offers/voiding';
import { reportEscalation, reportFailure, reportUnconfirmed, sendReceipt } from '../receipts/receipts';
import { awaitReturn, noteReturn } from '../returns/returns';
import { closeTicket } from '../tickets/staff-actions';
import { caseStream } from './case-stream';
import { viewOf } from './case-view';
import { meetDeadline } from './deadlines';
import { writes, templatesSent, lastWords } from './case.suite';

const quote = aQuote();
const ofQuote = { caseId: 'k', quoteId: quote.id };
const news = (status) => ({
  ...ofQuote,
  refund: { id: 'r1', orderId: 'o1', amount: 8640, currency: 'USD', status, gatewayId: 're_1' },
  settlementTime: '5 to 10 business days',
});

const replies = (turn, template) => (state) => sendReply(state, { turn, reply: { template } });
const clicks = (decision, change) => (state, now) =>
  answerOffer(
    state,
    { offerId: quote.id, decision, orderId: 'o1', amount: 8640, currency: 'USD', ...change },
    now,
  );
const voided = (cause) => (state) => closeOffer(state, { ...ofQuote, cause });
const authorized = (state) => noteAuthorization(state, { quote });
const accepted = (status) => (state) => sendReceipt(state, news(status));

const opened = given(caseStream, 'k').after((state) => openCase(state, 'c1', { text: 'refund my order' }));
const offered = opened.after((state) => showOffer(state, { turn: 1, quote }));
const approved = offered.after(writes('yes please'));
const statusOf = (story) => viewOf(story.state).status;

describe('a case', () => {
  it('is working whenever the customer is owed an answer', () =>
    expect(
      [opened, offered, approved, approved.after(authorized), approved.after(accepted('pending'))].map(
        statusOf,
      ),
    ).toEqual(['working', 'awaiting_customer', 'working', 'working', 'resolved']));

  it('drops a question about a message that has been followed by another', () =>
    expect(opened.after(writes('the earbuds')).when(replies(1, 'what_is_wrong')).events).toEqual([]));

  it('reaches a person when no answer comes in ten minutes', () =>
    expect(statusOf(opened.later(10 * MINUTE).when(meetDeadline))).toBe('handed_off'));

  it('lapses a week after an unanswered question, and a message reopens it', () => {
    const lapsed = opened
      .after(replies(1, 'what_is_wrong'))
      .later(7 * DAY)
      .when(meetDeadline);
    expect([statusOf(lapsed), statusOf(lapsed.when(writes('sorry, I was away')))]).toEqual([
      'resolved',
      'working',
    ]);
  });

  it('leaves the agent out once a person has it', () => {
    const handedOff = offered.after(writes('a person'), (state) =>
      acceptHandoff(state, { turn: 2, cause: 'customer_asked' }),
    );
    expect(handedOff.when(writes('yes')).types).toEqual(['MessageAdded']);
  });
});

describe('consent', () => {
  it('is typed only right after the offer', () => {
    expect(offered.after(writes('only if it is today')).when(writes('yes')).types).not.toContain(
      'ConsentGiven',
    );
    expect(offered.after(writes('hmm'), replies(2, 'what_is_wrong')).when(writes('yes')).types).not.toContain(
      'ConsentGiven',
    );
    expect(offered.after(writes('hmm'), replies(2, 'offer_stands')).when(writes('yes')).types).toContain(
      'ConsentGiven',
    );
  });

  it.each([{ amount: 8641 }, { currency: 'EUR' }, { orderId: 'o2' }, { offerId: 'q2' }])(
    'is refused for %j',
    (change) => expect(offered.when(clicks('approve', change)).refusal).toBe('offer_mismatch'),
  );

  it('is refused once the offer has expired', () =>
    expect(offered.later(DAY + 1).when(clicks('approve')).refusal).toBe('offer_expired'));

  it('is harmless to repeat', () =>
    expect(approved.when(clicks('approve'))).toMatchObject({ events: [], refusal: undefined }));

  it('is confirmed as withdrawn only when Policy has recorded it', () => {
    const withdrawing = approved.when(clicks('decline'));
    expect(withdrawing.types).toEqual(['ConsentWithdrawn']);
    expect(templatesSent(withdrawing.when(voided('withdrawn')))).toContain('handoff_consent_withdrawn');
    expect(templatesSent(withdrawing.when(authorized))).toEqual(['too_late_to_withdraw']);
  });

  it('is withdrawn by a bare no only until the talk has moved on', () => {
    const returning = approved.after((state) => awaitReturn(state, ofQuote));
    expect(returning.when(writes('no')).types).toContain('ConsentWithdrawn');
    expect(
      returning.after(writes('I posted it'), replies(2, 'goodbye')).when(writes('no thanks')).types,
    ).not.toContain('ConsentWithdrawn');
  });

  it('is not withdrawn by a bare no that answers staff', () => {
    const asked = approved.after(
      (state) => awaitReturn(state, ofQuote),
      (state) => addStaffMessage(state, 'Would you like a printed label?'),
    );
    expect(asked.when(writes('No thanks')).types).not.toContain('ConsentWithdrawn');
    expect(asked.when(writes('cancel the return')).types).toContain('ConsentWithdrawn');
  });

  it('is asked for again when a yes follows a word from staff', () => {
    const interrupted = opened.after(
      (state) => acceptHandoff(state, { turn: 1, cause: 'customer_asked' }),
      (state) => showOffer(state, { quote }),
      (state) => addStaffMessage(state, 'Just say yes.'),
    );
    const askedAgain = interrupted.when(writes('yes'));
    expect(askedAgain.types).toEqual(['MessageAdded', 'MessageAdded']);
    expect(askedAgain.when(writes('yes')).types).toContain('ConsentGiven');
    expect(interrupted.when(writes('who am I talking to')).types).toEqual(['MessageAdded']);
  });

  it('is not refused by "cancel that" when the offer is to cancel', () => {
    const toCancel = opened.after((state) =>
      showOffer(state, { turn: 1, quote: aQuote({ reason: 'CANCEL' }) }),
    );
    expect(toCancel.when(writes('cancel that please')).types).toEqual(['MessageAdded', 'TurnRequested']);
    expect(offered.when(writes('cancel that please')).types).toContain('OfferDeclined');
  });

  it('is asked for again when the quote went stale', () =>
    expect(approved.when(voided('stale')).types).toContain('TurnRequested'));
});

describe('news from other services', () => {
  it('never words a pending refund as paid', () => {
    expect(lastWords(approved.when(accepted('pending')))).toMatch(
      /86\.40 USD.*is being processed.*re_1.*5 to 10 business days/,
    );
    expect(templatesSent(approved.when(accepted('succeeded')))).toContain('receipt_sent');
  });

  it('shows a return as registered only once Orders has it', () =>
    expect(
      [approved, approved.after((state) => awaitReturn(state, ofQuote))].map(
        ({ state }) => viewOf(state).offer.returnRegistered,
      ),
    ).toEqual([undefined, true]));

  it('is not undone by older news that arrives later', () => {
    const paid = approved.after(accepted('pending'));
    const older = [
      authorized,
      (state) => reportUnconfirmed(state, news('unknown')),
      (state) => awaitReturn(state, ofQuote),
    ];
    expect(older.flatMap((late) => paid.when(late).events)).toEqual([]);
  });

  it('rests when staff close a refund that stays in doubt', () => {
    const inDoubt = approved.after((state) => reportEscalation(state, news('unknown')));
    expect(statusOf(inDoubt.after((state) => closeTicket(state, state.tickets[0].ticketId)))).toBe(
      'resolved',
    );
  });

  it('says that an offer has closed unpaid when another takes its place', () =>
    expect(lastWords(offered.when(voided('superseded')))).toMatch(
      /86\.40 USD for order o1 is closed, and no refund/,
    ));

  it('takes a failed refund to a person', () =>
    expect(statusOf(approved.when((state) => reportFailure(state, news('failed'))))).toBe('handed_off'));

  it('takes goods that arrive for a void quote to a person, in either order', () => {
    const returned = (state) => noteReturn(state, ofQuote);
    for (const race of [
      [returned, voided('return_overdue')],
      [voided('return_overdue'), returned],
    ]) {
      expect(viewOf(approved.after(...race).state).tickets).toContainEqual(
        expect.objectContaining({ cause: 'return_unexpected' }),
      );
    }
  });
});
