import type { Offer, Refund, RefundAccepted, RefundFailed, RefundWait, Reply } from '@redress/contracts';
import { phrase, type Phrase } from '../templates/phrase';
import type { Statement } from './framing';
import { moneyOf } from './phrases';
import { remedyOrCancellationNamed } from './remedies';
import { awaitsReturn } from './returns';

const traced = (refund: Refund): ReturnType<typeof moneyOf> & { reference: string } => ({
  ...moneyOf(refund),
  reference: refund.gatewayId ?? refund.id,
});

export function receipt({ refund, settlementTime, sandbox, byHand }: RefundAccepted): Phrase[] {
  // Nobody knows how long the way that staff chose takes.
  if (byHand) return [phrase('receipt_by_hand', traced(refund))];
  const template = refund.status === 'succeeded' ? 'receipt_sent' : 'receipt_pending';
  return [
    phrase(template, { ...traced(refund), duration: settlementTime }),
    ...(sandbox ? [phrase('receipt_sandbox')] : []),
  ];
}

export const delayed = (refund: Refund, waitsFor: RefundWait): Phrase =>
  phrase(`refund_waits_for_${waitsFor}`, traced(refund));

export function failed({ refund, cause }: RefundFailed): Phrase {
  if (cause === 'refunded_outside') return phrase('refund_overtaken', moneyOf(refund));
  return phrase(refund.gatewayId === undefined ? 'refund_rejected' : 'refund_failed_later', traced(refund));
}

/** Each status has a template of its own, so no refund is worded as further along than it is. */
export function refundStatus(
  { refunds = [], outsideRefunds = [], orders = [] }: Reply,
  awaitingReturn: readonly Offer[],
  withShop: readonly Offer[],
): Statement {
  // An order reads as awaiting its return until the gateway accepts the refund, so a refund short of that says more.
  const stalled = refunds.filter(({ status }) => status !== 'pending' && status !== 'succeeded');
  const otherReturns = orders.filter(
    ({ id, status }) =>
      status === 'RETURN_REQUESTED' &&
      ![...awaitingReturn, ...withShop, ...stalled].some(({ orderId }) => orderId === id),
  );
  const reports = [
    ...refunds.map((refund) =>
      phrase(
        refund.waitsFor ? `refund_status_waits_for_${refund.waitsFor}` : `refund_status_${refund.status}`,
        traced(refund),
      ),
    ),
    ...outsideRefunds.map((refund) => phrase('refund_status_outside', moneyOf(refund))),
    ...awaitingReturn.map(awaitsReturn),
    ...withShop.map((offered) =>
      phrase('remedy_awaits_shop', { remedy: remedyOrCancellationNamed(offered) }),
    ),
    ...otherReturns.map(({ id }) => phrase('refund_status_return_registered', { order: id })),
  ];
  const none =
    orders.length > 0
      ? orders.map(({ id }) => phrase('refund_status_none_for_order', { order: id }))
      : [phrase('refund_status_none')];
  return { body: [...(reports.length > 0 ? reports : none), phrase('refund_status_closing')] };
}
