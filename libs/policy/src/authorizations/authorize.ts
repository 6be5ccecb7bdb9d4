import { isAfter, type Decision, type OfRefund } from '@redress/contracts';
import type { PolicyEvent } from '../events';
import { beginNextStep } from '../plans/steps';
import { quoteFor, type Grounds } from '../quotes/quoting';
import { voided } from '../quotes/voiding';
import type { RemediesState } from '../remedies/remedies';
import type { Remedy } from '../remedies/remedy';
import { factsAsKnownTo } from '../remedies/strays';
import { isObjection } from '../rules/rule';
import { sameFacts, sameTerms, sameVariants } from './relied-on';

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

/**
 * The facts are unchanged, and quoting again gives the very same quote: that covers the rulebook's version and
 * what other cases have taken meanwhile. It quotes as of the first time, since an offer is good until it expires.
 */
function stillHolds(
  remedies: RemediesState,
  { claimId, claim, quote, facts, quotedAt }: Remedy,
  grounds: Grounds,
): boolean {
  const again = quoteFor(remedies, { id: claimId, claim }, { ...grounds, facts, now: quotedAt });
  const fresh = factsAsKnownTo(remedies, grounds.facts, quote);
  return (
    sameFacts(facts, fresh) &&
    sameVariants(quote, facts, fresh) &&
    !isObjection(again) &&
    sameTerms(quote, again)
  );
}
