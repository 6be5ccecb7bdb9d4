import type { ManualRefund } from '@redress/api';
import { DAY, plus } from '@redress/contracts';
import type { ChargeState } from '../../charges/charge';
import { isByHand } from '../../refunds/entry';

const PAY_WITHIN = 2 * DAY;

export function manualViewOf({ recorded, entries }: ChargeState, refundId = ''): ManualRefund | undefined {
  const entry = entries.get(refundId);
  if (!recorded || !entry || !isByHand(entry)) return undefined;
  const { customerId, gateway, reference: paymentReference } = recorded.capture;
  const { refund, caseId, requestedAt } = entry;
  return { ...refund, caseId, customerId, gateway, paymentReference, dueBy: plus(requestedAt, PAY_WITHIN) };
}
