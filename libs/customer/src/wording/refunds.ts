import { formatMoney, type Refund, type RefundAccepted, type RefundFailed } from '@redress/contracts';
import { forOrder } from './phrases';

const named = (refund: Refund): string => `refund of ${formatMoney(refund)}${forOrder(refund)}`;

export function receipt({ refund, settlementTime, sandbox }: RefundAccepted): string {
  const state =
    refund.status === 'succeeded'
      ? 'has been sent'
      : 'has been accepted by the payment provider and is being processed';
  const caveat = sandbox ? ' (This is the sandbox gateway: no real money moved.)' : '';
  return `Your ${named(refund)} ${state}. Its reference is ${refund.gatewayId ?? refund.id}, and it usually takes ${settlementTime} to reach you.${caveat}`;
}

export const unconfirmed = (refund: Refund): string =>
  `I asked the payment provider for your ${named(refund)}, and have no confirmation yet. I'm checking, and will write as soon as I know.`;

export function failed({ refund, cause }: RefundFailed): string {
  if (cause === 'refunded_outside')
    return `I haven't made the ${named(refund)}, because another refund has been made on that payment in the meantime.`;
  if (refund.gatewayId === undefined) return `I'm sorry: your ${named(refund)} did not go through.`;
  return `I'm sorry: the payment provider now reports that your ${named(refund)} (${refund.gatewayId}) failed, so that money has not reached you.`;
}
