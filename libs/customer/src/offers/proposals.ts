// How a quote first reaches a case.
import { offerOf, type CustomerEvent, type Decision, type Proposal, type Quote } from '@redress/contracts';
import type { Case } from '../cases/case';
import { isHandedOff } from '../cases/status';
import { answered, message, say } from '../conversations/turns';
import { keepAsDraft } from '../tickets/handoff';
import { endEscalation } from '../tickets/side-tickets';
import * as wording from '../wording/offers';
import { exceptionRequested } from '../wording/waiting';

const textOf = (quote: Quote): string =>
  quote.needsConsent ? wording.offer(quote) : wording.duplicateFound(quote);

const answering = (state: Case, turn?: number): CustomerEvent[] =>
  turn === undefined ? [] : [answered(state, turn)];

export const offerAgain = (state: Case, quote: Quote): CustomerEvent =>
  message(state, 'agent', wording.offerAgain(quote), quote.id);

export function showOffer(state: Case, { turn, quote }: Proposal): Decision<CustomerEvent> {
  const stage = state.remedies.get(quote.id)?.stage;
  const wasGranted = stage === 'awaiting_exception';
  // After a handoff the agent is silent. A refund that needs no consent is already on its way, so it must be told.
  const isOvertaken = isHandedOff(state) && turn !== undefined && quote.needsConsent;
  if (isOvertaken || (stage !== undefined && !wasGranted)) return [];
  const text = wasGranted ? `${wording.GRANTED} ${textOf(quote)}` : textOf(quote);
  return [
    ...endEscalation(state, quote.id),
    { type: 'OfferShown', data: { caseId: state.id, quote } },
    message(state, isHandedOff(state) ? 'staff' : 'agent', text, quote.needsConsent ? quote.id : undefined),
    ...answering(state, turn),
  ];
}

/** The customer hears no amount until a manager has granted it. */
export function awaitException(state: Case, { turn, quote }: Proposal): Decision<CustomerEvent> {
  if (state.remedies.has(quote.id)) return [];
  const told = isHandedOff(state) ? [] : [say(state, exceptionRequested(quote))];
  return [
    { type: 'ExceptionAwaited', data: { caseId: state.id, quote } },
    ...told,
    ...answering(state, turn),
  ];
}

export function draftOffer(state: Case, { quote }: Proposal): Decision<CustomerEvent> {
  return keepAsDraft(state, quote.exceptionFor.length > 0 ? exceptionRequested(quote) : textOf(quote), {
    offer: offerOf(quote),
  });
}
