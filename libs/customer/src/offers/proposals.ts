// How a quote first reaches a case.
import {
  offerOf,
  type Author,
  type Briefing,
  type Decision,
  type Framing,
  type Proposal,
  type Quote,
} from '@redress/contracts';
import { isByStaff, writesUnverified, hasRefundNews, type Case, type CaseRemedy } from '../cases/case';
import { isHandedOff } from '../cases/status';
import { answered, say, worded } from '../conversations/turns';
import type { CustomerEvent, OfferBasis } from '../events';
import { phrase } from '../templates/phrase';
import { keepAsDraft } from '../tickets/handoff';
import { endEscalation } from '../tickets/side-tickets';
import { withAlternatives } from '../wording/alternatives';
import { framed, type Statement } from '../wording/framing';
import * as wording from '../wording/offers';

const answering = (state: Case, turn?: number): CustomerEvent[] =>
  turn === undefined ? [] : [answered(state, turn)];

/** A staff offer comes with no basis, and may still have an address. */
function basisOf({ basis, address }: Briefing = {}): OfferBasis | undefined {
  return address ? { ...(basis ?? { ordered: [], inferred: true }), address } : basis;
}

/** Picking another remedy asks the agent, so there is none to pick in what staff hold or have offered. */
function showing(
  state: Case,
  from: Author,
  quote: Quote,
  offer: Statement,
  framing?: Framing,
): CustomerEvent {
  const wishes = isHandedOff(state) || isByStaff(state, quote) ? [] : (quote.alternatives ?? []);
  const statement = withAlternatives(offer, wishes);
  return worded(state, from, framed(statement, framing), { showsOffer: quote.id, menu: statement.menu });
}

export function offerAgain(state: Case, { quote, basis }: CaseRemedy, framing?: Framing): CustomerEvent {
  const statement = wording.offerAgain(quote, basis);
  // It is no use asking for a "yes" that would not count.
  const question = writesUnverified(state) ? phrase('offer_again_unverified') : statement.question;
  return showing(state, 'agent', quote, { ...statement, question }, framing);
}

export function showOffer(state: Case, { turn, quote, personal }: Proposal): Decision<CustomerEvent> {
  const { stage, basis = basisOf(personal) } = state.remedies.get(quote.id) ?? {};
  const wasGranted = stage === 'awaiting_exception';
  // After a handoff the agent is silent. A refund that needs no consent is already on its way, so it must be told.
  const isOvertaken = isHandedOff(state) && turn !== undefined && quote.needsConsent;
  if (isOvertaken) return [];
  if (stage !== undefined && !wasGranted) return endEscalation(state, quote.id);
  // Its framing was spent on the message that said a manager had been asked.
  const framing = wasGranted ? undefined : personal?.framing;
  const offer = (wasGranted ? wording.grantedOffer : wording.offer)(quote, basis);
  const from = isHandedOff(state) ? 'staff' : 'agent';
  const notice = hasRefundNews(state, quote) ? [wording.duplicateExplained(quote)] : framed(offer, framing);
  return [
    ...endEscalation(state, quote.id),
    { type: 'OfferShown', data: { caseId: state.id, quote, personal: basis } },
    quote.needsConsent ? showing(state, from, quote, offer, framing) : worded(state, from, notice),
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
    { type: 'ExceptionAwaited', data: { caseId: state.id, quote, personal: basisOf(personal) } },
    ...told,
    ...answering(state, turn),
  ];
}

export function draftOffer(state: Case, { quote, personal }: Proposal): Decision<CustomerEvent> {
  const statement =
    quote.exceptionFor.length > 0
      ? wording.exceptionRequested(quote)
      : wording.offer(quote, basisOf(personal));
  return keepAsDraft(state, framed(statement, personal?.framing), { offer: offerOf(quote) });
}
