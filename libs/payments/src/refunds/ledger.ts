import type { LedgerLine } from '@redress/api';
import type { ChargeState } from '../charges/charge';
import { isUndecided, type Entry } from './entry';

function holdOf(entry: Entry): Pick<LedgerLine, 'held' | 'heldBy'> {
  const { held, heldBy, escalated } = entry;
  if (escalated || !isUndecided(entry)) return { held: false };
  return heldBy ? { held: true, heldBy } : { held };
}

export function linesOf({ id: paymentId, recorded, entries, outside }: ChargeState): LedgerLine[] {
  if (!recorded) return [];
  const { orderId, currency } = recorded.capture;
  return [
    ...[...entries.values()].map((entry) => ({
      ...entry.refund,
      outside: false,
      ...holdOf(entry),
      caseId: entry.caseId,
      reason: entry.reason,
      requestedAt: entry.requestedAt,
    })),
    ...[...outside.values()].map(({ gatewayId, amount, status, createdAt, bookedAt }) => ({
      id: gatewayId,
      orderId,
      paymentId,
      amount,
      currency,
      status,
      gatewayId,
      outside: true,
      held: false,
      requestedAt: createdAt ?? bookedAt,
    })),
  ];
}
