import type { ConsentGiven, Decision, OfQuote, PolicyEvent } from '@redress/contracts';
import { voided } from '../quotes/voiding';
import type { RemediesState } from '../remedies/remedies';

/** Consent counts only for the very terms of a quote that was offered in this case. */
export function recordConsent(remedies: RemediesState, consent: ConsentGiven): Decision<PolicyEvent> {
  const { caseId, quoteId } = consent;
  const remedy = remedies.live.get(quoteId);
  if (remedy?.caseId !== caseId || remedy.stage !== 'offered') return [];
  const { orderId, amount, currency } = remedy.quote;
  const exact = consent.orderId === orderId && consent.amount === amount && consent.currency === currency;
  return [exact ? { type: 'ConsentRecorded', data: { caseId, quoteId } } : voided(remedy, 'stale')];
}

/** Once the refund is authorized or the order is being cancelled it is too late, and the customer hears that from the authorization itself. */
export function turnDown(
  remedies: RemediesState,
  { caseId, quoteId }: OfQuote,
  how: 'declined' | 'withdrawn',
): Decision<PolicyEvent> {
  const remedy = remedies.live.get(quoteId);
  const isTooLate = remedy?.stage === 'authorized' || remedy?.stage === 'cancelling';
  return remedy?.caseId === caseId && !isTooLate ? [voided(remedy, how)] : [];
}
