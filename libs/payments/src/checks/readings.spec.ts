import { DAY, SECOND, compareTimes } from '@redress/contracts';
import { NOW, given } from '@redress/testing';
import fc from 'fast-check';
import { chargeStream, refundedOn } from '../charges/charge';
import { viewOf } from '../charges/charge-view';
import {
  accepted,
  charged,
  checked,
  facts,
  lookUp,
  ours,
  outcome,
  read,
  request,
  requested,
  send,
  terms,
  theirs,
  unknown,
} from '../charges/charge.suite';
import { importCharge } from '../charges/record-charge';
import { afterReading } from './readings';

const imported = (refunds) => (charge) => importCharge(charge, { ...facts, refunds });

describe('a refund of ours', () => {
  it('settles once', () => {
    const settled = accepted('pending').when(read(ours('succeeded')));
    expect([settled.types, settled.when(read(ours('succeeded'))).types]).toEqual([['RefundSettled'], []]);
  });

  it.each(['pending', 'succeeded'])('can fail after it was %s, which frees the money', (status) => {
    const failed = accepted(status).when(read(ours('failed', { failure: 'lost_or_stolen_card' })));
    expect(failed.events).toMatchObject([
      { type: 'RefundFailed', data: { cause: 'lost_or_stolen_card', refund: { gatewayId: 're_1' } } },
    ]);
    expect([refundedOn(failed.state), failed.dueAt]).toEqual([0, undefined]);
  });

  const waiting = (waitsFor = 'customer') => ours('pending', { waitsFor });
  const refundIn = ({ state }) => state.entries.get('r1').refund;

  it.each(['customer', 'balance'])('can wait for the %s from the start', (waitsFor) => {
    const story = requested.after(send()).when(outcome('answered', { refund: waiting(waitsFor) }));
    expect(story.types).toEqual(['RefundAccepted', 'RefundDelayed']);
    expect(refundIn(story)).toMatchObject({ status: 'pending', waitsFor, gatewayId: 're_1' });
    expect(story.when(read(waiting(waitsFor))).types).toEqual([]);
  });

  it('can wait after it had succeeded, and keeps its money taken until it fails', () => {
    const returned = accepted('succeeded').when(read(waiting()));
    expect([returned.types, refundIn(returned).status, refundedOn(returned.state)]).toEqual([
      ['RefundDelayed'],
      'pending',
      8640,
    ]);
    const expired = returned.when(read(ours('failed')));
    expect([expired.types, refundIn(expired).waitsFor, refundedOn(expired.state)]).toEqual([
      ['RefundFailed'],
      undefined,
      0,
    ]);
  });

  it.each([
    ['pending', ['RefundResumed']],
    ['succeeded', ['RefundResumed', 'RefundSettled']],
  ])('can go on as %s after a wait', (status, types) => {
    const story = accepted('succeeded')
      .after(read(waiting()))
      .when(read(ours(status)));
    expect([story.types, refundIn(story).status, refundIn(story).waitsFor]).toEqual([
      types,
      status,
      undefined,
    ]);
  });

  it('ends at the furthest status read, in whatever order the readings are recorded', () => {
    const statuses = ['pending', 'succeeded', 'failed'];
    const property = fc.property(fc.array(fc.constantFrom(...statuses), { minLength: 1 }), (seen) => {
      const { state } = accepted('pending').after(
        read(theirs('pending')),
        ...seen.map((status) => read(ours(status), theirs(status))),
      );
      const furthest = statuses.findLast((status) => seen.includes(status));
      expect([state.entries.get('r1').refund.status, state.outside.get('re_2').status]).toEqual([
        furthest,
        furthest,
      ]);
    });
    fc.assert(property, { seed: 4 });
  });

  it.each([{ amount: 2000 }, { currency: 'EUR' }])(
    'is not the one that has its id and %j, which stops it',
    (change) => {
      const story = requested.when(read(ours('succeeded', change)));
      expect(story.types).toEqual(['OutsideRefundBooked', 'OutsideRefundSeen']);
      expect(story.when(lookUp()).events).toMatchObject([
        { type: 'RefundFailed', data: { cause: 'refunded_outside' } },
      ]);
    },
  );

  it('that the gateway paid twice is booked twice', () =>
    expect(accepted('pending').when(read(ours(), ours('succeeded', { id: 're_9' }))).events[0]).toMatchObject(
      {
        type: 'OutsideRefundBooked',
        data: { gatewayId: 're_9' },
      },
    ));
});

describe('an outside refund', () => {
  it('is booked once with its order, and neither ours nor a failed one is', () => {
    const book = read(ours(), theirs(), theirs('failed', { id: 're_3' }));
    expect(charged.when(read(theirs())).events[0].data).toEqual({
      gatewayId: 're_2',
      amount: 500,
      orderId: 'o1',
    });
    expect(viewOf(requested.after(book, book).state).outsideRefunds).toEqual([
      { gatewayId: 're_2', amount: 500 },
    ]);
  });

  it('is reversed when it fails', () => {
    const reversed = charged.after(read(theirs())).when(read(theirs('failed')));
    expect(reversed.events).toEqual([
      { type: 'OutsideRefundReversed', data: { gatewayId: 're_2', amount: 500, orderId: 'o1' } },
    ]);
    expect(viewOf(reversed.state).outsideRefunds).toEqual([]);
  });

  it('that failed is reversed before ours is booked in its place', () =>
    expect(requested.after(read(theirs())).when(read(ours(), theirs('failed'))).types).toEqual([
      'OutsideRefundReversed',
      'RefundAccepted',
    ]));

  it('is imported with its charge in one decision, and stands though the gateway does not list it', () => {
    const earlier = imported([{ gatewayId: 'old', amount: 500 }]);
    const story = given(chargeStream, 'ch_o1').when(earlier);
    expect(story.types).toEqual(['ChargeRecorded', 'OutsideRefundBooked']);
    expect([story.when(read()).events, story.when(earlier).events, story.dueAt]).toEqual([[], [], undefined]);
  });

  it('is not imported beyond what is left', () =>
    expect(charged.after(request()).when(imported([{ gatewayId: 'old', amount: 1 }])).refusal).toBe(
      'refund_exceeds_payment',
    ));
});

it('a dispute is booked once, and an older reading does not lift it', () => {
  const disputed = (charge) => afterReading(charge, { refunds: [], disputed: true }, terms);
  const story = charged.after(disputed, read());
  expect([viewOf(story.state).disputed, story.when(disputed).events]).toEqual([true, []]);
});

describe('with no webhook', () => {
  function checksOf(story) {
    if (story.dueAt === undefined) return [];
    const next = story.later(compareTimes(story.dueAt, story.now)).after(checked());
    return [compareTimes(next.now, NOW), ...checksOf(next)];
  }

  it.each([
    ['a pending refund', accepted('pending')],
    ['a refund that waits', accepted('succeeded').after(read(ours('pending', { waitsFor: 'customer' })))],
    ['a pending outside refund', charged.after(read(theirs('pending')))],
    ['an escalated refund', unknown.after(send(), outcome('rejected', { cause: 'x' }))],
  ])('%s is checked after 20 seconds, and then ever more rarely for 13 weeks', (_, story) => {
    const checks = checksOf(story);
    expect([checks[0], checks.at(-1), checks.length]).toEqual([20 * SECOND, 91 * DAY, 21]);
  });

  it('a refund that succeeded is checked until a late return and the wait after it have run out', () =>
    expect(checksOf(accepted('succeeded')).map((ms) => ms / DAY)).toEqual([1, 7, 14, 31, 46, 76]));

  it('checks that were missed in an outage are made up by one', () =>
    expect(
      checksOf(
        accepted('succeeded')
          .later(20 * DAY)
          .after(checked()),
      ),
    ).toEqual([31 * DAY, 46 * DAY, 76 * DAY]));

  it("the sandbox's refunds are never checked", () => {
    const answered = outcome('answered', { refund: ours('succeeded') }, { ...terms, sandbox: true });
    expect(requested.after(send(), answered).dueAt).toBeUndefined();
  });
});
