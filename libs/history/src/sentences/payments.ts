import { BY_HAND, formatMoney, type Recorded } from '@redress/contracts';
import type { PaymentsEvent } from '@redress/payments/events';
import { nameOf, onOrder, plain, refundText } from './phrases';

export function paymentsSentence({ type, data, actor }: Recorded<PaymentsEvent>, paymentId: string): string {
  switch (type) {
    case 'LogWentBack':
      return `Payments found that its log had gone back. ${data.evidence}`;
    case 'ChargeRecorded':
      return `${nameOf(actor)} recorded charge ${paymentId} of ${formatMoney(data.capture)}${onOrder(data.capture)}.`;
    case 'ChargeDisputed':
      return `Charge ${paymentId} is disputed.`;
    case 'CheckPrompted':
      return `A check of charge ${paymentId} was prompted by ${data.by}.`;
    case 'ChargeChecked':
      return `Payments checked charge ${paymentId} at the gateway.`;
    case 'OutsideRefundBooked':
      return `Payments booked refund ${data.gatewayId}, made outside Redress, on charge ${paymentId}.`;
    case 'OutsideRefundSeen':
      return `The gateway shows outside refund ${data.gatewayId} as ${data.status}.`;
    case 'OutsideRefundReversed':
      return data.adoptedAs
        ? `Outside refund ${data.gatewayId} turned out to be Redress's own ${data.adoptedAs}.`
        : `Outside refund ${data.gatewayId} failed.`;
    case 'RefundRequested':
      return `Payments stored its intent: ${refundText(data.refund)} to charge ${paymentId}.`;
    case 'RefundAttempted':
      return `Payments called the gateway for refund ${data.refundId}.`;
    case 'RefundDeferred':
      return `The gateway turned refund ${data.refundId} away for now.`;
    case 'RefundHeld':
      return `Payments are stopped, so ${refundText(data.refund)} waits.`;
    case 'RefundObstructed':
      if (data.cause === BY_HAND) return `Staff are to pay ${refundText(data.refund)} by hand.`;
      return `The gateway holds up ${refundText(data.refund)}: ${plain(data.cause)}.`;
    case 'AttemptHeld':
      if (data.cause === BY_HAND) return `Staff are to pay refund ${data.refundId} by hand.`;
      return data.cause
        ? `The gateway holds up refund ${data.refundId}: ${plain(data.cause)}.`
        : `Payments are stopped, so refund ${data.refundId} waits.`;
    case 'RefundUnconfirmed':
      return `The outcome of ${refundText(data.refund)} is unknown.`;
    case 'RefundAccepted':
      if (data.byHand)
        return `${nameOf(actor)} recorded that ${formatMoney(data.refund)} was paid by hand, as ${data.refund.gatewayId ?? data.refund.id}.`;
      return `The ${data.sandbox ? 'sandbox ' : ''}gateway accepted ${formatMoney(data.refund)} as ${data.refund.gatewayId ?? data.refund.id} (${data.refund.status}).`;
    case 'RefundSettled':
      return `The gateway settled ${refundText(data.refund)}.`;
    case 'RefundDelayed':
      return `At the gateway, ${refundText(data.refund)} waits for ${data.refund.waitsFor === 'balance' ? "the shop's balance" : "the customer's bank details"}.`;
    case 'RefundResumed':
      return `At the gateway, ${refundText(data.refund)} is on its way again.`;
    case 'RefundFailed':
      return `Refund ${data.refund.id} of ${formatMoney(data.refund)} failed: ${plain(data.cause)}.`;
    case 'RefundEscalated':
      return `A person must settle ${refundText(data.refund)}: ${plain(data.cause)}.`;
  }
}
