// A failure and a dispute are final, and nothing but a wait takes a refund back from `succeeded`. So readings can be
// recorded in any order: an old one can at worst misstate a wait, which moves no money, until the check that it causes.
// What a reading leaves out changes nothing.
import type { OfRefund, Refund } from '@redress/contracts';
import type { ChargeState } from '../charges/charge';
import type { PaymentsEvent } from '../events';
import type { GatewayRefund, GatewayTerms, Reading } from '../gateways/gateway';
import { about, isUndecided, type Entry } from '../refunds/entry';
import { matchUnnamed } from '../refunds/unnamed';

/** Brings the ledger up to what the gateway's books showed. */
export function afterReading(
  charge: ChargeState,
  { refunds, disputed }: Reading,
  terms: GatewayTerms,
): PaymentsEvent[] {
  if (!charge.recorded) return [];
  const ours = [...charge.entries.values()].flatMap((entry) => {
    const refund = counterpartOf(entry, refunds);
    return refund ? [{ entry, refund }] : [];
  });
  const { releaseId } = charge.recorded.capture;
  const others = refunds.filter(
    (refund) => refund.id !== releaseId && !ours.some((pair) => pair.refund === refund),
  );
  const { counted, withdrawals } = matchUnnamed(charge, others);
  const outside = others
    .filter((refund) => !counted.includes(refund))
    .flatMap((refund) => afterSeeingOutside(charge, refund));
  // An outside refund that failed may have made room for ours, and the ledger must at no point exceed the charge.
  return [
    ...withdrawals,
    ...outside.filter(({ type }) => type === 'OutsideRefundReversed'),
    ...ours.flatMap(({ entry, refund }) => afterSeeing(entry, refund, terms)),
    ...outside.filter(({ type }) => type !== 'OutsideRefundReversed'),
    ...(disputed ? bookDispute(charge) : []),
  ];
}

/**
 * A second refund under the same id of ours is money gone too, so it is left to be booked as an outside one. So is
 * one of another amount, which the original of a restored backup may have made for something else.
 */
export function counterpartOf(entry: Entry, refunds: readonly GatewayRefund[]): GatewayRefund | undefined {
  if (!isUndecided(entry)) return refunds.find(({ id }) => id === entry.refund.gatewayId);
  const { id, amount, currency } = entry.refund;
  const named = refunds.filter(
    (refund) => refund.refundId === id && refund.amount === amount && refund.currency === currency,
  );
  return named.find(({ status }) => status !== 'failed') ?? named[0];
}

export function afterSeeing(entry: Entry, seen: GatewayRefund, terms: GatewayTerms): PaymentsEvent[] {
  const { id: gatewayId, status, waitsFor, failure = 'failed' } = seen;
  if (entry.refund.status === 'failed') return [];
  if (status === 'failed')
    return [
      { type: 'RefundFailed', data: { ...about(entry, { status, waitsFor: undefined }), cause: failure } },
    ];
  if (!isUndecided(entry)) return afterAcceptance(entry, seen, terms);
  const accepted = about(entry, { status, gatewayId, waitsFor });
  const acceptance: PaymentsEvent = { type: 'RefundAccepted', data: { ...accepted, ...terms } };
  if (!waitsFor) return [acceptance];
  return [acceptance, { type: 'RefundDelayed', data: about(accepted, waitChange(entry, seen)) }];
}

function afterAcceptance(entry: Entry, seen: GatewayRefund, terms: GatewayTerms): PaymentsEvent[] {
  if (seen.waitsFor === entry.refund.waitsFor) return settlement(entry, seen);
  const changed = about(entry, waitChange(entry, seen));
  if (seen.waitsFor) return [{ type: 'RefundDelayed', data: changed }];
  return [{ type: 'RefundResumed', data: { ...changed, ...terms } }, ...settlement(changed, seen)];
}

const waitChange = ({ refund }: Entry, { waitsFor }: GatewayRefund): Partial<Refund> => ({
  status: 'pending',
  waitsFor,
  waitChanges: (refund.waitChanges ?? 0) + 1,
});

const settlement = (known: OfRefund, { status }: GatewayRefund): PaymentsEvent[] =>
  known.refund.status === 'pending' && status === 'succeeded'
    ? [{ type: 'RefundSettled', data: about(known, { status }) }]
    : [];

function afterSeeingOutside(
  { outside, recorded }: ChargeState,
  { id: gatewayId, amount, status, createdAt, refundId }: GatewayRefund,
): PaymentsEvent[] {
  const known = outside.get(gatewayId);
  const data = { gatewayId, amount: known?.amount ?? amount, orderId: recorded?.capture.orderId };
  if (known?.status === 'failed') return [];
  if (status === 'failed') return known ? [{ type: 'OutsideRefundReversed', data }] : [];
  const seen: PaymentsEvent = { type: 'OutsideRefundSeen', data: { gatewayId, status, createdAt, refundId } };
  if (!known) return [{ type: 'OutsideRefundBooked', data }, seen];
  const isNews = known.createdAt === undefined || (known.status === 'pending' && status === 'succeeded');
  return isNews ? [seen] : [];
}

export const bookDispute = ({ disputed }: ChargeState): PaymentsEvent[] =>
  disputed ? [] : [{ type: 'ChargeDisputed', data: {} }];
