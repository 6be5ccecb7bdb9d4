// An export often says how much of a payment went back, and not by which refunds. That sum is booked as an outside
// refund under an id of our own, and stands for whatever refunds the gateway had made by then.
import { derivedId, isAfter, latest, totalOf } from '@redress/contracts';
import type { ChargeState } from '../charges/charge';
import type { PaymentsEvent } from '../events';
import type { GatewayRefund } from '../gateways/gateway';
import type { OutsideEntry } from './outside';

const PREFIX = 'unnamed_refund';

export const isUnnamed = (gatewayId: string): boolean => gatewayId.startsWith(PREFIX);

export const unnamedRefundsOf = ({ outside }: ChargeState): OutsideEntry[] =>
  [...outside.values()].filter(({ gatewayId, status }) => isUnnamed(gatewayId) && status !== 'failed');

/** Exactly one of them, or all: a sum that is merely near could be money that did go back. */
export const isMadeUpOf = (sum: number, refunds: readonly { amount: number }[]): boolean =>
  sum > 0 && (totalOf(refunds) === sum || refunds.some(({ amount }) => amount === sum));

export const bookUnnamed = (
  { id, outside }: ChargeState,
  amount: number,
  orderId?: string,
): PaymentsEvent => ({
  type: 'OutsideRefundBooked',
  data: { gatewayId: derivedId(PREFIX, id, outside.size), amount, orderId },
});

export const withdrawUnnamed = (charge: ChargeState): PaymentsEvent[] =>
  unnamedRefundsOf(charge).map(({ gatewayId, amount }) => ({
    type: 'OutsideRefundReversed',
    data: { gatewayId, amount, orderId: charge.recorded?.capture.orderId },
  }));

/**
 * Which of the gateway's refunds an imported sum already counts. It stays as long as it covers them, because
 * quotes name it. Once they come to more, or failed ones make up the rest of it, it is withdrawn and they are
 * booked one by one.
 */
export function matchUnnamed(
  charge: ChargeState,
  refunds: readonly GatewayRefund[],
): { counted: GatewayRefund[]; withdrawals: PaymentsEvent[] } {
  const unnamed = unnamedRefundsOf(charge);
  const importedAt = latest(unnamed.map(({ bookedAt }) => bookedAt));
  if (importedAt === undefined) return { counted: [], withdrawals: [] };
  const earlier = refunds.filter(
    ({ id, createdAt }) => !charge.outside.has(id) && !isAfter(createdAt, importedAt),
  );
  const standing = earlier.filter(({ status }) => status !== 'failed');
  const failed = earlier.filter(({ status }) => status === 'failed');
  const rest = totalOf(unnamed) - totalOf(standing);
  if (rest < 0) return { counted: [], withdrawals: withdrawUnnamed(charge) };
  if (!isMadeUpOf(rest, failed)) return { counted: standing, withdrawals: [] };
  return {
    counted: [],
    withdrawals: [...withdrawUnnamed(charge), ...failed.flatMap((refund) => bookFailed(charge, refund))],
  };
}

/** Remembered, so that neither the same file nor an older reading books it again. */
function bookFailed({ recorded }: ChargeState, { id: gatewayId, amount }: GatewayRefund): PaymentsEvent[] {
  const data = { gatewayId, amount, orderId: recorded?.capture.orderId };
  return [
    { type: 'OutsideRefundBooked', data },
    { type: 'OutsideRefundReversed', data },
  ];
}
