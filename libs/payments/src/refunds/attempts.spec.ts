import { HOUR, SECOND, plus } from '@redress/contracts';
import { NOW, aQuote, given } from '@redress/testing';
import { chargeStream, refundedOn } from '../charges/charge';
import { recordCharge } from '../charges/record-charge';
import { afterAttempt, afterLookUp, bookOutsideRefunds } from './attempts';
import { requestRefund } from './request-refund';

const terms = { settlementTime: '5 days', sandbox: false };
const facts = {
  customerId: 'c1',
  orderId: 'o1',
  amount: 8640,
  currency: 'USD',
  description: 'Order',
  capturedAt: NOW,
};
const ours = { id: 're_1', refundId: 'r1', amount: 8640, status: 'pending' };

const recorded = (change) => (charge) => recordCharge(charge, { ...facts, ...change });
const request =
  (refundId = 'r1', customerId = 'c1') =>
  (charge) =>
    requestRefund(
      charge,
      customerId,
      { caseId: 'k', quote: aQuote(), knownCharges: [] },
      { refundId, amount: 8640 },
    );
const lookUp =
  (seen = {}) =>
  ({ entries }, now) =>
    afterLookUp(entries.get('r1'), { refundedOutside: false, ...seen }, terms, now);
const outcome =
  (kind, rest) =>
  ({ entries }) =>
    afterAttempt(entries.get('r1'), { kind, ...rest }, terms);

const charged = given(chargeStream, 'ch_o1').after(recorded());
const requested = charged.after(request());
const unknown = requested.after(lookUp(), outcome('unknown'));

describe('the intent', () => {
  it('is stored once', () => expect(requested.when(request()).events).toEqual([]));

  it('fails rather than exceed the charge, counting a refund whose outcome is unknown', () =>
    expect(unknown.when(request('r2')).types).toEqual(['RefundRequested', 'RefundFailed']));

  it("is refused on another customer's charge", () =>
    expect(charged.when(request('r1', 'c2')).refusal).toBe('payment_not_found'));

  it('fixes the charge that it draws on', () => {
    expect(requested.when(recorded({ amount: 100 })).refusal).toBe('payment_has_refunds');
    expect(requested.when(recorded()).events).toEqual([]);
  });
});

describe('a first attempt', () => {
  const attempted = requested.after(lookUp());

  it('is accepted when the gateway answers pending', () =>
    expect(attempted.when(outcome('answered', { refund: ours })).events).toMatchObject([
      { type: 'RefundAccepted', data: { refund: { status: 'pending', gatewayId: 're_1' } } },
    ]));

  it('frees the money when it is rejected', () =>
    expect(refundedOn(attempted.after(outcome('rejected', { cause: 'charge_disputed' })).state)).toBe(0));

  it('is not made when someone else has refunded the order', () =>
    expect(requested.when(lookUp({ refundedOutside: true })).events).toMatchObject([
      { type: 'RefundFailed', data: { cause: 'refunded_outside' } },
    ]));

  it('leaves no doubt behind when it was only rate-limited', () =>
    expect(
      attempted
        .after(outcome('deferred'))
        .later(30 * HOUR)
        .when(lookUp()).types,
    ).toEqual(['RefundAttempted']));
});

describe('an unknown outcome', () => {
  it('is looked up a second later', () => expect(unknown.dueAt).toBe(plus(NOW, SECOND)));

  it('is settled by the look-up, even 25 hours on', () =>
    expect(unknown.later(25 * HOUR).when(lookUp({ ours })).types).toEqual(['RefundAccepted']));

  it('is sent again for 23 hours, and then left to a person', () => {
    expect(unknown.later(23 * HOUR).when(lookUp()).types).toEqual(['RefundAttempted']);
    const late = unknown.later(23 * HOUR + 1).when(lookUp());
    expect([late.types, late.dueAt]).toEqual([['RefundEscalated'], undefined]);
  });

  it('is not called a failure because a later attempt was rejected', () => {
    const rejected = unknown.after(lookUp()).when(outcome('rejected', { cause: 'charge_disputed' }));
    expect([rejected.types, refundedOn(rejected.state)]).toEqual([['RefundEscalated'], 8640]);
  });
});

it('books each outside refund once, and neither ours nor a failed one', () => {
  const atGateway = [
    ours,
    { id: 're_2', amount: 100, status: 'succeeded' },
    { id: 're_3', amount: 5, status: 'failed' },
  ];
  const book = (charge) => bookOutsideRefunds(charge, atGateway);
  expect(requested.after(book, book).state.outside).toMatchObject([{ gatewayId: 're_2', amount: 100 }]);
});
