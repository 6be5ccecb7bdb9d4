import { isAfter, type Decision, type OfRefund } from '@redress/contracts';
import type { PolicyEvent } from '../events';
import { beginNextStep } from '../plans/steps';
import type { Grounds } from '../quotes/quoting';
import { stillHolds } from '../quotes/requoting';
import { voided } from '../quotes/voiding';
import type { RemediesState } from '../remedies/remedies';

/** A stale quote is asked for again, and one that found the day's cap full then goes to a manager. */
export function authorize(
  remedies: RemediesState,
  quoteId: string,
  grounds: Grounds & { dayIsFull: boolean },
): Decision<PolicyEvent> {
  const remedy = remedies.live.get(quoteId);
  if (remedy?.stage !== 'cleared') return [];
  if (isAfter(grounds.now, remedy.quote.expiresAt)) return [voided(remedy, 'expired')];
  if (grounds.dayIsFull || !stillHolds(remedies, remedy, grounds)) return [voided(remedy, 'stale')];
  return beginNextStep(remedies, remedy, { rulebook: grounds.policy.rulebook, now: grounds.now });
}

export function releaseRefund(
  remedies: RemediesState,
  { caseId, quoteId, refund }: OfRefund,
): Decision<PolicyEvent> {
  const remedy = remedies.live.get(quoteId);
  if (!remedy || remedy.failedRefunds.includes(refund.id)) return [];
  return [{ type: 'RefundReleased', data: { caseId, quoteId, refundId: refund.id } }];
}
