import type { Charge, Payment } from '@redress/contracts';
import { outsideRefundsOf, refundedOn, type ChargeState } from './charge';

export function viewOf(charge: ChargeState): Charge | undefined {
  const { id, recorded, entries, disputed } = charge;
  if (!recorded) return undefined;
  return {
    id,
    ...recorded.capture,
    descriptionDigest: recorded.descriptionDigest,
    ...(disputed && { disputed }),
    refunds: [...entries.values()].map(({ refund }) => refund),
    outsideRefunds: outsideRefundsOf(charge),
  };
}

/** The charge in the shape that records it. */
export function statementOf(charge: ChargeState): Payment | undefined {
  const { id, recorded } = charge;
  if (!recorded) return undefined;
  return {
    id,
    ...recorded.capture,
    description: recorded.personal?.text ?? '',
    refunded: refundedOn(charge),
  };
}
