// An export often says how much of a payment went back, and not by which refunds. That sum is booked as an outside
// refund under an id of our own, and stands for whatever refunds the gateway had made by then.
import { derivedId, isAfter, latest, totalOf, type PaymentsEvent } from '@redress/contracts';
import type { ChargeState } from '../charges/charge';
import type { GatewayRefund } from '../gateways/gateway';
import type { OutsideEntry } from './outside';

const PREFIX = 'unnamed_refund';

export const unnamedRefundsOf = ({ outside }: ChargeState): OutsideEntry[] =>
  [...outside.values()].filter(
    ({ gatewayId, status }) => gatewayId.startsWith(PREFIX) && status !== 'failed',
  );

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
 * quotes name it. Once they come to more, it is withdrawn and they are booked one by one.
 */
export function matchUnnamed(
  charge: ChargeState,
  refunds: readonly GatewayRefund[],
): { counted: GatewayRefund[]; withdrawals: PaymentsEvent[] } {
  const unnamed = unnamedRefundsOf(charge);
  const importedAt = latest(unnamed.map(({ bookedAt }) => bookedAt));
  if (importedAt === undefined) return { counted: [], withdrawals: [] };
  const earlier = refunds.filter(
    ({ id, status, createdAt }) =>
      status !== 'failed' && !charge.outside.has(id) && !isAfter(createdAt, importedAt),
  );
  return totalOf(earlier) <= totalOf(unnamed)
    ? { counted: earlier, withdrawals: [] }
    : { counted: [], withdrawals: withdrawUnnamed(charge) };
}
