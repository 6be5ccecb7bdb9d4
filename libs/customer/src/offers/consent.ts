import type { ConsentAnswer } from '@redress/api';
import {
  isAfter,
  offerOf,
  refuse,
  termsOf,
  type ConsentGiven,
  type Decision,
  type Quote,
  type Refusal,
} from '@redress/contracts';
import { isUnderWay, type Case, type CaseRemedy } from '../cases/case';
import { say } from '../conversations/turns';
import type { CustomerEvent } from '../events';
import { handOff } from '../tickets/handoff';
import type { Phrase } from '../templates/phrase';
import { tooLate } from '../wording/remedies';

const OFFER_CLOSED = refuse('offer_closed', 'This offer is no longer open.');

const UNDER_WAY = refuse('already_authorized', 'This is already under way, and can no longer be withdrawn.');

const noSuchOffer = (offerId: string): Refusal =>
  refuse('offer_mismatch', `offerId: this case has no offer ${offerId}.`);

function offerNamed({ remedies }: Case, offerId: string): CaseRemedy | undefined {
  const remedy = remedies.get(offerId);
  return remedy?.quote.needsConsent && remedy.wasShown ? remedy : undefined;
}

export function answerOffer(state: Case, answer: ConsentAnswer, now: string): Decision<CustomerEvent> {
  const remedy = offerNamed(state, answer.offerId);
  if (!remedy) return noSuchOffer(answer.offerId);
  // The rest of a split return answers to the terms that it has had, too.
  const mismatch =
    !remedy.earlier.some((quote) => !mismatchOf(answer, quote)) && mismatchOf(answer, remedy.quote);
  if (mismatch) return refuse('offer_mismatch', mismatch);
  return answer.decision === 'approve' ? approve(state, remedy, now) : decline(state, remedy);
}

function mismatchOf(answer: ConsentAnswer, quote: Quote): string | undefined {
  const hasTerms = answer.terms !== undefined;
  if (!hasTerms && quote.remedy) return 'terms: this offer can be answered only with its terms.';
  if (hasTerms && answer.terms !== termsOf(quote)) return "terms: these are not the offer's.";
  const differing = (['orderId', 'amount', 'currency'] as const).find(
    (term) => answer[term] !== quote[term] && !(hasTerms && answer[term] === undefined),
  );
  return differing && `${differing}: the offer's is ${quote[differing] ?? 'absent'}.`;
}

export function withdrawForShop(state: Case, offerId: string): Decision<CustomerEvent> {
  const remedy = offerNamed(state, offerId);
  if (!remedy) return noSuchOffer(offerId);
  if (remedy.stage === 'offered') return refuse('not_approved', 'The customer has not approved this offer.');
  if (isUnderWay(remedy)) return UNDER_WAY;
  if (remedy.turnedDown) return [];
  if (remedy.stage === 'closed') return OFFER_CLOSED;
  return [{ type: 'ConsentWithdrawn', data: { caseId: state.id, quoteId: offerId, byStaff: true } }];
}

function approve(state: Case, remedy: CaseRemedy, now: string): Decision<CustomerEvent> {
  if (remedy.stage === 'closed' || remedy.turnedDown) return OFFER_CLOSED;
  if (remedy.stage !== 'offered') return [];
  if (isAfter(now, remedy.quote.expiresAt))
    return refuse('offer_expired', `This offer expired at ${remedy.quote.expiresAt}.`);
  return [consented(state, remedy, 'button')];
}

function decline(state: Case, remedy: CaseRemedy): Decision<CustomerEvent> {
  switch (remedy.stage) {
    case 'offered':
      return declined(state, remedy);
    case 'consented':
    case 'awaiting_return':
      return withdrawn(state, remedy);
    case 'returned':
    case 'with_shop':
    case 'authorized':
      return UNDER_WAY;
    case 'awaiting_exception':
    case 'closed':
      return remedy.turnedDown ? [] : OFFER_CLOSED;
  }
}

export function consented(
  { id: caseId }: Case,
  { quote }: CaseRemedy,
  via: ConsentGiven['via'],
): CustomerEvent {
  const { id: quoteId, orderId, amount, currency } = quote;
  const terms = quote.remedy && termsOf(quote);
  return { type: 'ConsentGiven', data: { caseId, quoteId, orderId, amount, currency, via, terms } };
}

export function declined(state: Case, { quote }: CaseRemedy): CustomerEvent[] {
  return [
    { type: 'OfferDeclined', data: { caseId: state.id, quoteId: quote.id } },
    ...handOff(state, 'offer_declined', { offer: offerOf(quote) }),
  ];
}

/** Says nothing yet: only Policy knows whether the withdrawal came in time. */
export function withdrawn({ id: caseId }: Case, { quote, turnedDown }: CaseRemedy): CustomerEvent[] {
  return turnedDown ? [] : [{ type: 'ConsentWithdrawn', data: { caseId, quoteId: quote.id } }];
}

/** The customer hears nothing of a withdrawal by staff that came too late. */
export function tooLateToWithdraw(state: Case, remedy?: CaseRemedy, why?: Phrase): CustomerEvent[] {
  if (!remedy?.turnedDown || remedy.withdrawnByStaff) return [];
  return remedy.stage === 'authorized' || remedy.stage === 'with_shop'
    ? []
    : [say(state, why ?? tooLate(remedy.quote))];
}
