import { isAfter, type Decision, type PolicyEvent, type VoidCause } from '@redress/contracts';
import type { Remedies, Remedy } from '../remedies/remedies';

export function voided({ caseId, quote, stage }: Remedy, cause: VoidCause): PolicyEvent {
  const returnOfOrderId = stage === 'awaiting_return' ? quote.orderId : undefined;
  return { type: 'QuoteVoided', data: { caseId, quoteId: quote.id, cause, returnOfOrderId } };
}

export function meetDeadline(remedies: Remedies, quoteId: string, now: string): Decision<PolicyEvent> {
  const remedy = remedies.live.get(quoteId);
  if (remedy?.dueAt === undefined) return [];
  if (remedy.stage === 'awaiting_return')
    return isAfter(remedy.dueAt, now) ? [] : [voided(remedy, 'return_overdue')];
  return isAfter(remedy.quote.expiresAt, now) ? [] : [voided(remedy, 'expired')];
}
