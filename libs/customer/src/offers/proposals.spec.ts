import { aQuote, given } from '@redress/testing';
import { caseStream } from '../cases/case-stream';
import { viewOf } from '../cases/case-view';
import { openCase } from '../conversations/messages';
import { reportFailure, reportHold, sendReceipt } from '../receipts/receipts';
import { escalate } from '../tickets/side-tickets';
import { noteAuthorization } from './offers';
import { awaitException, showOffer } from './proposals';

const quote = aQuote({
  reason: 'DUPLICATE_CHARGE',
  needsConsent: false,
  duplication: { originalPaymentId: 'p0', withinHours: 24 },
});
const ofQuote = { caseId: 'k', quoteId: quote.id };
const news = (status) => ({
  ...ofQuote,
  refund: { id: quote.refunds[0].refundId, amount: 8640, currency: 'USD', status, gatewayId: 're_1' },
  settlementTime: '5 to 10 business days',
});

const released = (state) => showOffer(state, { turn: 1, quote });
const sentToManager = (state) => awaitException(state, { turn: 1, quote });
const granted = (state) => showOffer(state, { quote });
const authorized = (state) => noteAuthorization(state, { quote });
const paid = (state) => sendReceipt(state, news('succeeded'));
const held = (state) => reportHold(state, news('requested'));
const failed = (state) => reportFailure(state, news('failed'));

const opened = given(caseStream, 'k').after((state) => openCase(state, 'c1', { text: 'charged twice' }));
const seenAfter = (...steps) => viewOf(opened.after(...steps).state);
const repliesIn = ({ messages }) => messages.slice(1).map(({ text }) => text);

const RECEIPT = expect.stringContaining('has been sent');
const ANNOUNCEMENT = expect.stringMatching(/duplicate charge rule.*24 hours.*I'm asking for 86\.40 USD/);
const EXPLANATION = expect.stringMatching(/duplicate charge rule.*24 hours.*I asked for 86\.40 USD/);

describe('the refund of a duplicate charge', () => {
  it("is announced before its receipt when Policy's news comes first", () =>
    expect(repliesIn(seenAfter(released, authorized, paid))).toEqual([ANNOUNCEMENT, RECEIPT]));

  it("is explained after its receipt when Payments' news comes first", () => {
    const seen = seenAfter(paid, released, authorized);
    expect([seen.status, repliesIn(seen)]).toEqual(['resolved', [RECEIPT, EXPLANATION]]);
  });

  it.each([
    ['held', held, 'awaiting_staff'],
    ['failed', failed, 'handed_off'],
  ])('is not announced once it is known to have been %s', (_, overtaking, status) => {
    const seen = seenAfter(overtaking, released, authorized);
    expect([seen.status, repliesIn(seen).at(-1)]).toEqual([status, EXPLANATION]);
  });

  it('is not said to wait for a manager after its receipt', () => {
    const seen = seenAfter(paid, sentToManager, granted, authorized);
    expect([seen.status, repliesIn(seen)]).toEqual(['resolved', [RECEIPT, EXPLANATION]]);
  });

  it("ends the escalation when it overtakes the manager's grant", () =>
    expect(
      seenAfter(sentToManager, (state) => escalate(state, ofQuote), paid, granted, authorized).tickets,
    ).toMatchObject([{ kind: 'escalation', status: 'closed' }]));
});
