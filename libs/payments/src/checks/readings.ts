// Every change here goes one way: pending, succeeded, failed; undisputed, disputed. So readings can be recorded in
// any order, and an older one never undoes a newer one. What a reading leaves out changes nothing.
import type { PaymentsEvent } from '@redress/contracts';
import type { ChargeState } from '../charges/charge';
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
  const others = refunds.filter((refund) => !ours.some((pair) => pair.refund === refund));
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

export function afterSeeing(
  entry: Entry,
  { id: gatewayId, status, failure }: GatewayRefund,
  terms: GatewayTerms,
): PaymentsEvent[] {
  if (entry.refund.status === 'failed') return [];
  if (status === 'failed')
    return [{ type: 'RefundFailed', data: { ...about(entry, { status }), cause: failure ?? 'failed' } }];
  if (isUndecided(entry))
    return [{ type: 'RefundAccepted', data: { ...about(entry, { status, gatewayId }), ...terms } }];
  const hasSettled = entry.refund.status === 'pending' && status === 'succeeded';
  return hasSettled ? [{ type: 'RefundSettled', data: about(entry, { status }) }] : [];
}

function afterSeeingOutside(
  { outside, recorded }: ChargeState,
  { id: gatewayId, amount, status, createdAt }: GatewayRefund,
): PaymentsEvent[] {
  const known = outside.get(gatewayId);
  const data = { gatewayId, amount: known?.amount ?? amount, orderId: recorded?.capture.orderId };
  if (known?.status === 'failed') return [];
  if (status === 'failed') return known ? [{ type: 'OutsideRefundReversed', data }] : [];
  const seen: PaymentsEvent = { type: 'OutsideRefundSeen', data: { gatewayId, status, createdAt } };
  if (!known) return [{ type: 'OutsideRefundBooked', data }, seen];
  const isNews = known.createdAt === undefined || (known.status === 'pending' && status === 'succeeded');
  return isNews ? [seen] : [];
}

export const bookDispute = ({ disputed }: ChargeState): PaymentsEvent[] =>
  disputed ? [] : [{ type: 'ChargeDisputed', data: {} }];
