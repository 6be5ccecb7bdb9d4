import { DAY, SECOND, plus } from '@redress/contracts';
import { NOW } from '@redress/testing';
import {
  accepted,
  charged,
  facts,
  ours,
  read,
  requested,
  send,
  theirs,
  unknown,
} from '../charges/charge.suite';
import { importCharge } from '../charges/record-charge';
import { compare } from './compare';

const today = { from: NOW, to: plus(NOW, DAY) };
const paid = accepted('succeeded');
const kinds = ({ state }, refunds, period = today) =>
  compare([state], refunds, period).differences.map(({ kind }) => kind);

it.each([
  ['missing_at_gateway', paid, []],
  ['missing_at_gateway', charged.after(read(theirs())), []],
  ['unknown_to_ledger', charged, [theirs()]],
  ['unknown_to_ledger', charged, [ours('pending', { paymentIds: ['ch_other'] })]],
  ['amount', paid, [ours('succeeded', { amount: 864 })]],
  ['currency', paid, [ours('succeeded', { currency: 'EUR' })]],
  ['status', paid, [ours('failed')]],
  ['status', paid.after(read(ours('failed'))), [ours('succeeded')]],
  ['paid_twice', paid, [ours('succeeded'), ours('succeeded', { id: 're_9' })]],
  ['outcome_unknown', unknown, []],
  ['outcome_unknown', unknown, [ours()]],
])('finds %s (%#)', (kind, story, refunds) => expect(kinds(story, refunds)).toEqual([kind]));

it('still reports a second payment once it is booked', () => {
  const both = [ours('succeeded'), ours('succeeded', { id: 're_9' })];
  expect(kinds(paid.after(read(...both)), both)).toEqual(['paid_twice']);
});

it.each([
  ['a refund that is held', requested.after(send({ stopped: true })), []],
  ['a failure that both sides know', paid.after(read(ours('failed'))), [ours('failed')]],
  ['an outside refund that failed unseen', charged, [theirs('failed')]],
  [
    'an imported refund',
    charged.after((charge) => importCharge(charge, { ...facts, refunds: [{ gatewayId: 'old', amount: 5 }] })),
    [],
  ],
])('takes %s for no difference', (_, story, refunds) => expect(kinds(story, refunds)).toEqual([]));

it.each([SECOND, -SECOND, 3 * DAY])(
  'counts a refund made %i ms after its request in one period, on both sides',
  (ms) => {
    const refunds = [ours('succeeded', { createdAt: plus(NOW, ms) })];
    const edge = plus(NOW, ms / 2);
    const reports = [
      compare([paid.state], refunds, { from: plus(edge, -5 * DAY), to: edge }),
      compare([paid.state], refunds, { from: edge, to: plus(edge, 5 * DAY) }),
    ];
    expect(reports.flatMap(({ differences }) => differences)).toEqual([]);
    expect(reports.flatMap(({ totals }) => totals)).toEqual([
      { currency: 'USD', ledger: 8640, gateway: 8640 },
    ]);
  },
);

it('totals each currency apart, without failed refunds', () => {
  const refunds = [
    ours('succeeded'),
    theirs('pending', { currency: 'JPY' }),
    theirs('failed', { id: 're_3' }),
  ];
  expect(compare([paid.state], refunds, today).totals).toEqual([
    { currency: 'JPY', ledger: 0, gateway: 500 },
    { currency: 'USD', ledger: 8640, gateway: 8640 },
  ]);
});
