// How a quote first reaches a case.
import {
  offerOf,
  type CustomerEvent,
  type Decision,
  type Framing,
  type Proposal,
  type Quote,
} from '@redress/contracts';
import type { Case, CaseRemedy } from '../cases/case';
import { isHandedOff } from '../cases/status';
import { answered, say, worded } from '../conversations/turns';
import { keepAsDraft } from '../tickets/handoff';
import { endEscalation } from '../tickets/side-tickets';
import { framed } from '../wording/framing';
import * as wording from '../wording/offers';

const answering = (state: Case, turn?: number): CustomerEvent[] =>
  turn === undefined ? [] : [answered(state, turn)];

/** A refund that needs no consent does not wait for this service, so Payments' news of it can overtake Policy's. */
const hasRefundNews = (state: Case, quote: Quote): boolean =>
  quote.refunds.some(({ refundId }) => state.refunds.has(refundId));

export const offerAgain = (state: Case, { quote, basis }: CaseRemedy, framing?: Framing): CustomerEvent =>
  worded(state, 'agent', framed(wording.offerAgain(quote, basis), framing), { showsOffer: quote.id });

export function showOffer(state: Case, { turn, quote, personal }: Proposal): Decision<CustomerEvent> {
  const { stage, basis = personal?.basis } = state.remedies.get(quote.id) ?? {};
  const wasGranted = stage === 'awaiting_exception';
  // After a handoff the agent is silent. A refund that needs no consent is already on its way, so it must be told.
  const isOvertaken = isHandedOff(state) && turn !== undefined && quote.needsConsent;
  if (isOvertaken) return [];
  if (stage !== undefined && !wasGranted) return endEscalation(state, quote.id);
  // Its framing was spent on the message that said a manager had been asked.
  const offer = wasGranted
    ? framed(wording.grantedOffer(quote, basis))
    : framed(wording.offer(quote, basis), personal?.framing);
  const told =
    !quote.needsConsent && hasRefundNews(state, quote) ? [wording.duplicateExplained(quote)] : offer;
  return [
    ...endEscalation(state, quote.id),
    { type: 'OfferShown', data: { caseId: state.id, quote, personal: basis } },
    worded(state, isHandedOff(state) ? 'staff' : 'agent', told, {
      showsOffer: quote.needsConsent ? quote.id : undefined,
    }),
    ...answering(state, turn),
  ];
}

/** The customer hears no amount until a manager has granted it. */
export function awaitException(state: Case, { turn, quote, personal }: Proposal): Decision<CustomerEvent> {
  if (state.remedies.has(quote.id)) return [];
  const told =
    isHandedOff(state) || hasRefundNews(state, quote)
      ? []
      : [say(state, ...framed(wording.exceptionRequested(quote), personal?.framing))];
  return [
    { type: 'ExceptionAwaited', data: { caseId: state.id, quote, personal: personal?.basis } },
    ...told,
    ...answering(state, turn),
  ];
}

export function draftOffer(state: Case, { quote, personal }: Proposal): Decision<CustomerEvent> {
  const statement =
    quote.exceptionFor.length > 0 ? wording.exceptionRequested(quote) : wording.offer(quote, personal?.basis);
  return keepAsDraft(state, framed(statement, personal?.framing), { offer: offerOf(quote) });
}
