import { planOf } from '@redress/contracts';
import { NOW, aQuote } from '@redress/testing';
import { asTaken } from '../remedies/remedy';
import { nextStep } from './lifecycle';

it('takes the steps of a plan in order, and then none', () => {
  const plan = planOf(aQuote({ reason: 'CANCEL' }));
  expect([[], ['cancel'], ['cancel', 'refund']].map((done) => nextStep(plan, done)?.kind)).toEqual([
    'cancel',
    'refund',
    undefined,
  ]);
});

describe("a quote's entitlements", () => {
  const refunds = ['r1', 'r2'].map((refundId) => ({ refundId, paymentId: refundId, amount: 4320 }));
  const areHeld = (change, failedRefunds) =>
    asTaken({ begun: [], quote: aQuote({ refunds, ...change }), takenAt: NOW, failedRefunds }) !== undefined;

  it.each([
    ['a refund', {}],
    ['a cancellation', { reason: 'CANCEL' }],
  ])('are freed when every part of %s has failed', (_, change) =>
    expect(areHeld(change, ['r1', 'r2'])).toBe(false),
  );

  it.each([
    ['one part has not failed', {}, ['r1']],
    ['the goods came back', { returnRequired: true }, ['r1', 'r2']],
    ['there are no refunds that could fail', { refunds: [] }, []],
  ])('are held when %s', (_, change, failed) => expect(areHeld(change, failed)).toBe(true));
});
