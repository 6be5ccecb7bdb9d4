import { formatMoney, type Refund, type RefundAccepted } from '@redress/contracts';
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

export const failed = (refund: Refund): string => `I'm sorry: your ${named(refund)} did not go through.`;
