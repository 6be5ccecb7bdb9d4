// What other services report about an offer. Their topics have no common order, so a stage only ever moves forward.
import {
  offerOf,
  type CustomerEvent,
  type Decision,
  type OfQuote,
  type OfferMoved,
  type OrderCancelled,
  type QuoteVoided,
  type RefundAuthorized,
} from '@redress/contracts';
import type { Case, CaseRemedy } from '../cases/case';
import { isHandedOff } from '../cases/status';
import { requestTurn, say } from '../conversations/turns';
import { phrase } from '../templates/phrase';
import { handOff } from '../tickets/handoff';
import { endEscalation } from '../tickets/side-tickets';
import { returnRequested } from '../wording/offers';
import { moneyOf } from '../wording/phrases';

function moved({ id: caseId }: Case, { quote }: CaseRemedy, stage: OfferMoved['stage']): CustomerEvent {
  return { type: 'OfferMoved', data: { caseId, quoteId: quote.id, stage } };
}

export function awaitReturn(state: Case, { quoteId }: OfQuote): Decision<CustomerEvent> {
  const remedy = state.remedies.get(quoteId);
  if (remedy?.stage !== 'consented') return [];
  const instructions = remedy.turnedDown ? [] : [say(state, returnRequested(remedy.quote))];
  return [moved(state, remedy, 'awaiting_return'), ...instructions];
}

export function noteReturn(state: Case, { quoteId }: OfQuote): Decision<CustomerEvent> {
  const remedy = state.remedies.get(quoteId);
  if (!remedy || remedy.stage === 'returned' || remedy.stage === 'authorized') return [];
  return remedy.stage === 'closed'
    ? handOff(state, 'return_unexpected', { offer: offerOf(remedy.quote) })
    : [moved(state, remedy, 'returned')];
}

/** Policy authorizes every cancellation that Orders has made, so its word need not be waited for. */
export function confirmCancellation(
  state: Case,
  { quoteId, orderId }: OrderCancelled,
): Decision<CustomerEvent> {
  return [
    {
      type: 'OfferMoved',
      data: { caseId: state.id, quoteId, stage: 'authorized', cancelledOrderId: orderId },
    },
    say(state, phrase('order_cancelled', { order: orderId })),
    ...tooLateToWithdraw(state, state.remedies.get(quoteId)),
  ];
}

export function noteAuthorization(state: Case, { quote }: RefundAuthorized): Decision<CustomerEvent> {
  return markAuthorized(state, quote.id);
}

export function markAuthorized(state: Case, quoteId: string): CustomerEvent[] {
  const remedy = state.remedies.get(quoteId);
  if (!remedy || remedy.stage === 'authorized') return [];
  return [moved(state, remedy, 'authorized'), ...tooLateToWithdraw(state, remedy)];
}

const tooLateToWithdraw = (state: Case, remedy?: CaseRemedy): CustomerEvent[] =>
  remedy?.turnedDown && remedy.stage !== 'authorized' ? [say(state, phrase('too_late_to_withdraw'))] : [];

export function closeOffer(state: Case, { quoteId, cause }: QuoteVoided): Decision<CustomerEvent> {
  const remedy = state.remedies.get(quoteId);
  if (!remedy || remedy.stage === 'closed') return [];
  return [
    moved(state, remedy, 'closed'),
    ...endEscalation(state, quoteId),
    ...afterVoiding(state, remedy, cause),
  ];
}

function afterVoiding(
  state: Case,
  { quote, stage, turnedDown }: CaseRemedy,
  cause: QuoteVoided['cause'],
): CustomerEvent[] {
  const about = { offer: offerOf(quote) };
  if (stage === 'returned') return handOff(state, 'return_unexpected', about);
  if (turnedDown) return handOff(state, 'consent_withdrawn', about);
  switch (cause) {
    case 'return_overdue':
    case 'exception_refused':
    case 'exception_expired':
      return handOff(state, cause, about);
    case 'expired':
      return [say(state, phrase('offer_expired', moneyOf(quote)))];
    case 'stale': {
      const { reason, orderId, items } = quote;
      const units =
        items.length > 0 && reason !== 'CANCEL'
          ? items.map(({ sku, quantity }) => ({ sku, quantity }))
          : undefined;
      const requote = isHandedOff(state)
        ? []
        : [requestTurn(state, { complaint: { reason, orderId, items: units } })];
      return [say(state, phrase('offer_stale', moneyOf(quote))), ...requote];
    }
    default:
      if (stage === 'offered' && cause === 'superseded')
        return [say(state, phrase('offer_superseded', moneyOf(quote)))];
      return stage === 'consented' ? [say(state, phrase('offer_replaced', moneyOf(quote)))] : [];
  }
}
