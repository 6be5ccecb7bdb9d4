// What other services report about an offer. Their topics have no common order, so a stage only ever moves forward.
import type { Decision, OrderCancelled, RefundAuthorized } from '@redress/contracts';
import type { Case } from '../cases/case';
import { say } from '../conversations/turns';
import type { CustomerEvent } from '../events';
import { phrase } from '../templates/phrase';
import { tooLateToWithdraw } from './consent';
import { moved } from './stages';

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
