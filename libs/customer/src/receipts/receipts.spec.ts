import { NOW } from '@redress/testing';
import { unopenedCase } from '../cases/case';
import { after } from '../cases/evolve';
import {
  noteSettlement,
  reportDelay,
  reportFailure,
  reportHold,
  reportObstruction,
  sendReceipt,
} from './receipts';

const news =
  (decide, status, change = {}) =>
  (state) =>
    decide(state, {
      caseId: 'k',
      quoteId: 'q',
      settlementTime: '5 days',
      refund: {
        id: 'r1',
        paymentId: 'ch_1',
        amount: 500,
        currency: 'USD',
        gatewayId: 're_1',
        status,
        ...change,
      },
    });

const paid = news(sendReceipt, 'succeeded');
const returned = news(reportDelay, 'pending', { waitsFor: 'customer', waitChanges: 1 });
const resumed = news(sendReceipt, 'pending', { waitChanges: 2 });

function hear(...messages) {
  let state = unopenedCase('k');
  const told = [];
  for (const message of messages) {
    const events = message(state);
    told.push(...events.flatMap(({ data }) => data.templates?.slice(0, 1) ?? []));
    state = after(state, events, NOW);
  }
  return { told, tickets: state.tickets, refund: state.refunds.get('r1') };
}

it.each(['customer', 'balance'])('names no time for a refund that waits for the %s', (waitsFor) =>
  expect(
    hear(
      news(sendReceipt, 'pending', { waitsFor }),
      news(reportDelay, 'pending', { waitsFor, waitChanges: 1 }),
    ),
  ).toMatchObject({
    told: [`refund_waits_for_${waitsFor}`, 'handoff_refund_waits'],
    tickets: [{ kind: 'handoff', refundId: 'r1', waitsFor }],
  }),
);

it('tells of each turn once, however often it is heard', () =>
  expect(hear(paid, returned, paid, returned, resumed, paid, returned, resumed)).toMatchObject({
    told: ['receipt_sent', 'refund_waits_for_customer', 'handoff_refund_waits', 'receipt_pending'],
    tickets: [{ waitsFor: 'customer' }],
    refund: { status: 'pending', waitChanges: 2 },
  }));

it('settles after a wait', () =>
  expect(hear(returned, resumed, news(noteSettlement, 'succeeded', { waitChanges: 2 })).refund.status).toBe(
    'succeeded',
  ));

it('takes a failure as final, on either side of a wait', () =>
  expect(hear(returned, news(reportFailure, 'failed'), resumed).refund.status).toBe('failed'));

describe('a refund that the gateway holds up', () => {
  const stopped = news(reportHold, 'requested');
  const blocked = news(reportObstruction, 'requested');

  it('gets one notice and one ticket, and later its receipt', () =>
    expect(hear(blocked, blocked, paid, blocked)).toMatchObject({
      told: ['refund_blocked', 'handoff_refund_waits', 'receipt_sent'],
      tickets: [{ refundId: 'r1', waitsFor: 'access' }],
    }));

  it('gets its ticket though payments were stopped first', () =>
    expect(hear(stopped, blocked).tickets).toMatchObject([{ waitsFor: 'access' }]));

  it('gets none once it has been paid', () => expect(hear(paid, blocked).tickets).toEqual([]));
});
