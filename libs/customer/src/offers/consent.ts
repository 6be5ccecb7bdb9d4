import {
  Amount,
  Currency,
  Id,
  OneOf,
  Optional,
  isAfter,
  refuse,
  type ConsentGiven,
  type CustomerEvent,
  type Decision,
} from '@redress/contracts';
import type { Case, CaseRemedy } from '../cases/case';
import { handOff } from '../tickets/handoff';

export class ConsentAnswer {
  @Id() offerId!: string;
  @OneOf(['approve', 'decline']) decision!: 'approve' | 'decline';
  @Optional() @Id() orderId?: string;
  @Amount() amount!: number;
  @Currency() currency!: string;
}

const OFFER_CLOSED = refuse('offer_closed', 'This offer is no longer open.');

export function answerOffer(state: Case, answer: ConsentAnswer, now: string): Decision<CustomerEvent> {
  const remedy = state.remedies.get(answer.offerId);
  if (!remedy?.quote.needsConsent || remedy.stage === 'awaiting_exception')
    return refuse('offer_mismatch', `offerId: this case has no offer ${answer.offerId}.`);
  const differing = (['orderId', 'amount', 'currency'] as const).find(
    (term) => answer[term] !== remedy.quote[term],
  );
  if (differing)
    return refuse('offer_mismatch', `${differing}: the offer's is ${remedy.quote[differing] ?? 'absent'}.`);
  return answer.decision === 'approve' ? approve(state, remedy, now) : decline(state, remedy);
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
    case 'authorized':
      return refuse(
        'already_authorized',
        'This refund is already under way, and can no longer be withdrawn.',
      );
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
  return { type: 'ConsentGiven', data: { caseId, quoteId, orderId, amount, currency, via } };
}

export function declined(state: Case, { quote }: CaseRemedy): CustomerEvent[] {
  return [
    { type: 'OfferDeclined', data: { caseId: state.id, quoteId: quote.id } },
    ...handOff(state, 'offer_declined'),
  ];
}

/** Says nothing yet: only Policy knows whether the withdrawal came in time. */
export function withdrawn({ id: caseId }: Case, { quote, turnedDown }: CaseRemedy): CustomerEvent[] {
  return turnedDown ? [] : [{ type: 'ConsentWithdrawn', data: { caseId, quoteId: quote.id } }];
}
