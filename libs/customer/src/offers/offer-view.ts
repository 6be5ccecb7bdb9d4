import {
  QUOTE_STATUSES,
  type OfferStatus,
  type OfferView,
  type QuoteStatus,
  type RemedyOfferView,
} from '@redress/api';
import {
  MAX_PART_BYTES,
  firstThatFit,
  offerOf,
  remedyOf,
  returnNumberOf,
  termsOf,
  type RemedyOffer,
} from '@redress/contracts';
import { asShown, canBeTurnedDown, type Case, type CaseRemedy } from '../cases/case';

/** The offer as the customer saw it, whatever part of its return has arrived since. */
export function remedyOfferOf(remedy: CaseRemedy): RemedyOffer {
  const quote = asShown(remedy);
  return {
    ...offerOf(quote),
    remedy: remedyOf(quote),
    terms: termsOf(quote),
    address: remedy.basis?.address,
  };
}

/** A client from before the other remedies would show any offer as a refund. */
export function refundOfferIn({ remedies }: Case): OfferView | null {
  const remedy = [...remedies.values()].findLast((each) => !each.quote.remedy && canBeTurnedDown(each));
  if (!remedy?.quote.needsConsent) return null;
  return {
    ...offerOf(remedy.quote),
    status: remedy.stage === 'offered' ? 'open' : 'approved',
    ...(remedy.stage === 'awaiting_return' && { returnRegistered: true }),
  };
}

export function offersIn(state: Case): RemedyOfferView[] {
  const views = [...state.remedies.values()]
    .filter(({ quote, wasShown }) => wasShown && quote.needsConsent)
    .map((remedy) => viewOf(state, remedy));
  return firstThatFit(views.reverse(), MAX_PART_BYTES).reverse();
}

/** The rest of a split return shows what is still owed, under the terms that were approved. */
function viewOf(state: Case, remedy: CaseRemedy): RemedyOfferView {
  const { quote, stage, hasReturn, basis } = remedy;
  return {
    ...offerOf(quote),
    remedy: remedyOf(quote),
    terms: termsOf(asShown(remedy)),
    address: basis?.address,
    status: statusOf(state, remedy),
    partOf: quote.partOf,
    ...(stage === 'awaiting_return' && { returnRegistered: true }),
    ...(hasReturn && stage === 'closed' && !hasComeLate(state, remedy) && { returnClosed: true }),
    ...(hasReturn && { returnNumber: returnNumberOf(quote.partOf ?? quote.id) }),
  };
}

const hasComeLate = ({ tickets }: Case, { quote }: CaseRemedy): boolean =>
  tickets.some(({ cause, offer }) => cause === 'return_unexpected' && offer?.id === quote.id);

/** Where a quote stands, for staff, who also see those that no customer has. */
export function quoteStatusOf(state: Case, remedy: CaseRemedy): QuoteStatus {
  const { stage, turnedDown, withdrawnByStaff, closedBecause } = remedy;
  if (stage === 'awaiting_exception') return stage;
  if (stage !== 'closed') return statusOf(state, remedy);
  if (turnedDown) return withdrawnByStaff ? 'closed' : 'declined';
  return QUOTE_STATUSES.find((status) => status === closedBecause) ?? 'closed';
}

function statusOf({ refunds, shopActions }: Case, { quote, stage }: CaseRemedy): OfferStatus {
  if (stage === 'offered') return 'open';
  if (stage === 'consented' || stage === 'awaiting_return') return 'approved';
  if (stage === 'closed') return 'closed';
  const action = shopActions.get(quote.id);
  const statuses = quote.refunds.map(({ refundId }) => refunds.get(refundId)?.status);
  if (action?.status === 'refused' || statuses.includes('failed')) return 'failed';
  if (action?.status === 'overdue' || (action?.late && quote.amount > 0)) return 'in_doubt';
  const isCarriedOut = !quote.remedy || action?.status === 'done';
  const isPaid = statuses.every((status) => status === 'pending' || status === 'succeeded');
  return isCarriedOut && isPaid ? 'done' : 'under_way';
}
