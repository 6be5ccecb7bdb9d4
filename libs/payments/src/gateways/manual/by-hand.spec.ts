import { NOW } from '@redress/testing';
import { chargeStream } from '../../charges/charge';
import { recorded, requested, send, unknown } from '../../charges/charge.suite';
import { confirmUnpaid } from '../../refunds/resolving';
import { confirmPaid, handToStaff } from './by-hand';

const handOver =
  (stopped = false) =>
  ({ entries }) =>
    handToStaff(entries.get('r1'), { stopped });
const pay = (reference) => (charge) => confirmPaid(charge, 'r1', reference, '5 days');
const waiting = requested.after(handOver());

it('gives the refund to staff once, and leaves the worker nothing to do', () => {
  expect(requested.when(handOver()).events).toMatchObject([
    { type: 'RefundObstructed', data: { cause: 'manual' } },
  ]);
  expect(waiting.when(handOver()).events).toEqual([]);
  expect(chargeStream.dueAt(waiting.state)).toBeUndefined();
  expect(chargeStream.dueAt(waiting.after(pay('PP-1')).state)).toBeUndefined();
});

it('gives staff nothing while payments are stopped', () =>
  expect(requested.when(handOver(true)).events).toMatchObject([{ type: 'RefundHeld' }]));

it('never gives staff a refund that a gateway may have paid', () =>
  expect(unknown.when(handOver()).events).toMatchObject([{ type: 'RefundEscalated' }]));

it('never sends to a gateway a refund that staff may have paid', () =>
  expect(waiting.after(recorded({ gateway: 'stripe' })).when(send()).events).toEqual([]));

it('takes the same reference twice as one payment', () => {
  expect(waiting.when(pay('PP-1')).events).toMatchObject([
    { type: 'RefundAccepted', data: { byHand: true, refund: { status: 'succeeded', gatewayId: 'PP-1' } } },
  ]);
  expect(waiting.after(pay('PP-1')).when(pay('PP-1')).events).toEqual([]);
});

it.each([
  ['not_paid_by_hand', requested],
  ['refund_ended', waiting.after(pay('PP-2'))],
  ['refund_ended', waiting.after((charge) => confirmUnpaid(charge, 'r1'))],
])('refuses a payment as %s', (code, before) =>
  expect(pay('PP-1')(before.state, NOW)).toMatchObject({ code }),
);

it('counts the refund once when an export shows it', () =>
  expect(waiting.after(pay('PP-1')).when(recorded({ refunded: 8640 })).events).toEqual([]));
