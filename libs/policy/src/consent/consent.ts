import { termsOf, type ConsentGiven, type Decision, type OfQuote, type Quote } from '@redress/contracts';
import type { PolicyEvent } from '../events';
import { stepUnderWay } from '../plans/lifecycle';
import { voided } from '../quotes/voiding';
import type { RemediesState } from '../remedies/remedies';

/** Consent counts only for the very terms of a quote that was offered in this case. */
export function recordConsent(remedies: RemediesState, consent: ConsentGiven): Decision<PolicyEvent> {
  const { caseId, quoteId } = consent;
  const remedy = remedies.live.get(quoteId);
  if (remedy?.caseId !== caseId || remedy.stage !== 'offered') return [];
  return [
    isExact(consent, remedy.quote)
      ? { type: 'ConsentRecorded', data: { caseId, quoteId } }
      : voided(remedy, 'stale'),
  ];
}

/** An amount says too little of goods or an address, so those need the digest of all the terms. */
function isExact({ orderId, amount, currency, terms }: ConsentGiven, quote: Quote): boolean {
  const hasTerms = terms === undefined ? quote.remedy === undefined : terms === termsOf(quote);
  return hasTerms && orderId === quote.orderId && amount === quote.amount && currency === quote.currency;
}

/** Past the wait for a return it is too late, and the customer hears that from the step that has begun. */
export function turnDown(
  remedies: RemediesState,
  { caseId, quoteId }: OfQuote,
  how: 'declined' | 'withdrawn',
): Decision<PolicyEvent> {
  const remedy = remedies.live.get(quoteId);
  if (remedy?.caseId !== caseId) return [];
  return remedy.begun.length === 0 || stepUnderWay(remedy)?.withdrawable ? [voided(remedy, how)] : [];
}
