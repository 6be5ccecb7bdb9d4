import { SECOND } from '@redress/contracts';
import { aQuote } from '@redress/testing';
import { at, charged, lookUp, request, terms } from '../charges/charge.suite';
import { afterAttempt, afterLookUp, attempt } from './attempts';

const authorized = (refundId, refundIds) =>
  request({
    refundId,
    quote: aQuote({ id: `quote_${refundId}` }),
    amount: 2000,
    knownCharges: [{ paymentId: 'ch_o1', outsideRefundIds: [], refundIds }],
  });
const afterEarlier = (refundIds) =>
  charged.after(authorized('r0', [])).later(SECOND).after(authorized('r1', refundIds));

describe('of two authorizations that knew nothing of each other', () => {
  const both = afterEarlier([]);

  it('the later is not paid', () =>
    expect(both.when(lookUp()).events).toMatchObject([
      { type: 'RefundFailed', data: { cause: 'refunded_outside' } },
    ]));

  it('the earlier is', () =>
    expect(
      both.when((charge, now) => afterLookUp(charge.entries.get('r0'), [charge], at(now))).events,
    ).toEqual([]));

  it('the later is paid if the earlier has failed', () => {
    const failed = both.after(
      ({ entries }, now) => attempt(entries.get('r0'), { stopped: false }, at(now)),
      ({ entries }) => afterAttempt(entries.get('r0'), { kind: 'rejected', cause: 'card_declined' }, terms),
    );
    expect(failed.when(lookUp()).events).toEqual([]);
  });
});

it('pays a second refund whose quote knew of the first', () =>
  expect(afterEarlier(['r0']).when(lookUp()).events).toEqual([]));

it('pays a second refund from a Policy of the release before, which does not say what it knew', () =>
  expect(afterEarlier(undefined).when(lookUp()).events).toEqual([]));

it('pays an earlier refund after that Policy has sent a later one', () => {
  const overtaken = charged
    .after(authorized('r1', []))
    .later(SECOND)
    .after(authorized('r2', undefined), ({ entries }, now) =>
      attempt(entries.get('r2'), { stopped: false }, at(now)),
    );
  expect(overtaken.when(lookUp()).events).toEqual([]);
});
