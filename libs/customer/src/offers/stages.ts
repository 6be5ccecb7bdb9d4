import type { Case, CaseRemedy } from '../cases/case';
import type { CustomerEvent, OfferMoved } from '../events';

/** Records that the offer has reached a stage. */
export function moved(
  { id: caseId }: Case,
  { quote }: CaseRemedy,
  stage: OfferMoved['stage'],
  cause?: OfferMoved['cause'],
): CustomerEvent {
  return { type: 'OfferMoved', data: { caseId, quoteId: quote.id, stage, cause } };
}
