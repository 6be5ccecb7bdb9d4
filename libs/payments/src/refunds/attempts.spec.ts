import { HOUR, SECOND, plus } from '@redress/contracts';
import { NOW, given } from '@redress/testing';
import { chargeStream, refundedOn } from '../charges/charge';
import {
  charged,
  lookUp,
  ours,
  outcome,
  read,
  recorded,
  request,
  requested,
  send,
  theirs,
  unknown,
} from '../charges/charge.suite';
import { bookDispute } from '../checks/readings';
import { nextCheckAt } from '../checks/schedule';
import { nextAttemptAt } from './entry';
import { linesOf } from './ledger';

describe('the intent', () => {
  it('is stored once', () => expect(requested.when(request()).events).toEqual([]));

  it('fails rather than exceed the charge, counting a refund whose outcome is unknown', () =>
    expect(unknown.when(request({ refundId: 'r2' })).types).toEqual(['RefundRequested', 'RefundFailed']));

  it.each([
    ['refunded_outside', []],
    ['exceeds_payment', ['re_2']],
  ])(
    'fails as %s when an outside refund leaves too little, and the quote knew of %j',
    (cause, outsideRefundIds) => {
      const knownCharges = [{ paymentId: 'ch_o1', outsideRefundIds }];
      expect(charged.after(read(theirs())).when(request({ knownCharges })).events[1]).toMatchObject({
        type: 'RefundFailed',
        data: { cause },
      });
    },
  );

  it("is refused on another customer's charge", () =>
    expect(charged.when(request({ customerId: 'c2' })).refusal).toBe('payment_not_found'));

  it('fixes the charge that it draws on', () => {
    expect(requested.when(recorded({ amount: 100 })).refusal).toBe('payment_has_refunds');
    expect(requested.when(recorded()).events).toEqual([]);
  });
});

describe('an authorization that comes again after its refund was booked as an outside one', () => {
  it.each([4320, 8640])('leaves one refund of %i in the ledger, and sends nothing', (amount) => {
    const made = ours('succeeded', { amount });
    const adopted = charged.after(read(made), request({ amount }), read(made));
    expect(linesOf(adopted.state)).toMatchObject([
      { id: 'r1', gatewayId: 're_1', amount, status: 'succeeded', outside: false },
    ]);
    expect(adopted.when(send()).events).toEqual([]);
  });

  it('is not taken for a refund of another amount', () =>
    expect(
      charged.after(read(ours('succeeded', { amount: 500 })), request({ amount: 4320 })).when(lookUp())
        .events,
    ).toMatchObject([{ type: 'RefundFailed', data: { cause: 'refunded_outside' } }]));
});

describe('a first attempt', () => {
  const attempted = requested.after(send());

  it('is accepted when the gateway answers pending', () =>
    expect(attempted.when(outcome('answered', { refund: ours() })).events).toMatchObject([
      { type: 'RefundAccepted', data: { refund: { status: 'pending', gatewayId: 're_1' } } },
    ]));

  it('is accepted once when a reading finds it before the answer comes', () =>
    expect(attempted.after(read(ours())).when(outcome('answered', { refund: ours() })).events).toEqual([]));

  it('frees the money when it is rejected', () =>
    expect(refundedOn(attempted.after(outcome('rejected', { cause: 'charge_disputed' })).state)).toBe(0));

  it('is not made when someone else has refunded the order', () =>
    expect(requested.after(read(theirs())).when(lookUp()).events).toMatchObject([
      { type: 'RefundFailed', data: { cause: 'refunded_outside' } },
    ]));

  it('is made when the quote allowed for the outside refund, or that one has failed', () => {
    const knownCharges = [{ paymentId: 'ch_o1', outsideRefundIds: ['re_2'] }];
    expect(
      charged.after(read(theirs()), request({ amount: 100, knownCharges })).when(lookUp()).events,
    ).toEqual([]);
    expect(requested.after(read(theirs()), read(theirs('failed'))).when(lookUp()).events).toEqual([]);
  });

  it('is not made when another charge behind the quote is disputed', () => {
    const kept = given(chargeStream, 'ch_kept').after(recorded(), bookDispute).state;
    expect(requested.when(lookUp(kept)).events).toMatchObject([
      { type: 'RefundFailed', data: { cause: 'payment_disputed' } },
    ]);
  });

  it('leaves no doubt behind when it was only rate-limited', () =>
    expect(
      attempted
        .after(outcome('deferred'))
        .later(30 * HOUR)
        .when(send()).types,
    ).toEqual(['RefundAttempted']));
});

describe('an unknown outcome', () => {
  it('is looked up a second later', () => expect(unknown.dueAt).toBe(plus(NOW, SECOND)));

  it('is settled by the look-up, even 25 hours on, and not sent again', () => {
    const found = unknown.later(25 * HOUR).when(read(ours()));
    expect([found.types, found.when(lookUp()).types, found.when(send()).types]).toEqual([
      ['RefundAccepted'],
      [],
      [],
    ]);
  });

  it('is sent again for 23 hours, and then left to a person', () => {
    expect(unknown.later(23 * HOUR).when(send()).types).toEqual(['RefundAttempted']);
    for (const step of [lookUp(), send()]) {
      const late = unknown.later(23 * HOUR + 1).when(step);
      expect([late.types, nextAttemptAt(late.state.entries.get('r1'))]).toEqual([
        ['RefundEscalated'],
        undefined,
      ]);
    }
  });

  it('is not called a failure because a later attempt was rejected', () => {
    const rejected = unknown.after(send()).when(outcome('rejected', { cause: 'charge_disputed' }));
    expect([rejected.types, refundedOn(rejected.state)]).toEqual([['RefundEscalated'], 8640]);
  });
});

describe('while payments are stopped', () => {
  const stopped = send({ stopped: true });

  it('a refund is held once, however long, and is then sent', () => {
    const held = requested.when(stopped);
    expect(held.events).toMatchObject([{ type: 'RefundHeld', data: { refund: { status: 'requested' } } }]);
    expect(held.when(stopped).events).toEqual([]);
    expect(held.later(100 * HOUR).when(send()).types).toEqual(['RefundAttempted']);
  });

  it('a second stop brings no second notice', () =>
    expect(requested.after(stopped, send(), outcome('deferred')).when(stopped).types).toEqual([
      'AttemptHeld',
    ]));

  it('a refund that may have been paid is not called held, and is still looked up', () => {
    const held = requested.after(send()).when(stopped);
    expect([held.types, nextCheckAt(held.state)]).toEqual([
      ['RefundUnconfirmed', 'AttemptHeld'],
      plus(NOW, 20 * SECOND),
    ]);
  });
});

describe('when the gateway refuses the key', () => {
  const refused = outcome('deferred', { obstacle: 'key_refused' });
  const held = requested.after(send()).when(refused);

  it('a refund is held with one notice, however often it is tried', () => {
    expect(held.events).toMatchObject([
      { type: 'RefundDeferred' },
      { type: 'RefundObstructed', data: { cause: 'key_refused' } },
    ]);
    expect(held.after(send()).when(refused).types).toEqual(['RefundDeferred', 'AttemptHeld']);
  });

  it('a refund that may have been paid is not called unpaid', () =>
    expect(unknown.after(send()).when(refused).types).toEqual(['RefundDeferred', 'AttemptHeld']));

  it('a stop then holds it for its own reason', () =>
    expect(held.when(send({ stopped: true })).state.entries.get('r1')).toMatchObject({
      held: true,
      heldBy: undefined,
    }));
});
