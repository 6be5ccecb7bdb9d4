// What follows when Policy voids a quote.
import {
  WISHES,
  offerOf,
  unitsOf,
  type Complaint,
  type Decision,
  type Offer,
  type QuoteVoided,
  type Units,
} from '@redress/contracts';
import { isByStaff, type Case, type CaseRemedy } from '../cases/case';
import { isHandedOff } from '../cases/status';
import { requestTurn, say } from '../conversations/turns';
import type { CustomerEvent } from '../events';
import { cameTooLate, holdsGoods } from '../returns/returns';
import { phrase, type Phrase } from '../templates/phrase';
import { handOff } from '../tickets/handoff';
import { endEscalation } from '../tickets/side-tickets';
import { whyHandedOff } from '../wording/handoffs';
import { itemsOf, purchaseOf } from '../wording/phrases';
import { offerEnded } from '../wording/remedies';
import { moved } from './stages';

export function closeOffer(state: Case, { quoteId, cause }: QuoteVoided): Decision<CustomerEvent> {
  const remedy = state.remedies.get(quoteId);
  if (!remedy || remedy.stage === 'closed') return [];
  // What follows must not take the offer for one that is still open.
  const without = {
    ...state,
    remedies: new Map(state.remedies).set(quoteId, { ...remedy, stage: 'closed' }),
  };
  return [
    moved(state, remedy, 'closed', cause),
    ...endEscalation(state, quoteId),
    ...afterVoiding(without, remedy, cause),
  ];
}

function afterVoiding(state: Case, remedy: CaseRemedy, cause: QuoteVoided['cause']): CustomerEvent[] {
  const { quote, stage, turnedDown, earlier } = remedy;
  if (stage === 'returned') return cameTooLate(state, remedy, earlier.length > 0 ? quote.items : undefined);
  if (turnedDown) return afterWithdrawal(state, remedy);
  switch (cause) {
    case 'return_overdue':
      return afterOverdueReturn(state, remedy);
    case 'exception_refused':
    case 'exception_expired':
      return handOff(state, cause, { offer: offerOf(quote) });
    case 'expired':
      return [say(state, offerEnded('expired', quote))];
    case 'stale':
      // An offer that no manager has granted was never shown, and its amount must not be.
      return [
        ...(remedy.wasShown ? [say(state, offerEnded('stale', quote))] : []),
        ...askAgain(state, remedy),
      ];
    default:
      if (stage === 'offered' && cause === 'superseded') return [say(state, offerEnded('superseded', quote))];
      return stage === 'consented' ? [say(state, offerEnded('replaced', quote))] : [];
  }
}

/** Goods that have arrived and were not made good need a person, whoever withdrew. */
function afterWithdrawal(state: Case, remedy: CaseRemedy): CustomerEvent[] {
  const { quote, earlier, withdrawnByStaff } = remedy;
  const offer = offerOf(quote);
  const goods = quote.items.length > 0 ? itemsOf(quote) : phrase('withdrawn_whole');
  const values = { purchase: purchaseOf(quote), goods };
  const saying = (why: Phrase): CustomerEvent[] =>
    handOff(state, holdsGoods(remedy) ? 'return_unexpected' : 'consent_withdrawn', { offer, why: [why] });
  if (withdrawnByStaff) {
    const calledOff = phrase('withdrawn_by_staff', values);
    return holdsGoods(remedy) ? saying(calledOff) : [say(state, calledOff)];
  }
  return saying(
    earlier.length > 0
      ? phrase('handoff_rest_withdrawn', values)
      : whyHandedOff('consent_withdrawn', { offer }),
  );
}

function afterOverdueReturn(state: Case, remedy: CaseRemedy): CustomerEvent[] {
  const { quote, earlier, arrived } = remedy;
  const wasQueried = state.tickets.some(
    ({ cause, offer }) => cause === 'return_queried' && offer?.id === quote.id,
  );
  const hasSomeArrived = earlier.length > 0 || arrived.length > 0 || wasQueried;
  return handOff(state, holdsGoods(remedy) ? 'return_unexpected' : 'return_overdue', {
    offer: offerOf(quote),
    why: hasSomeArrived ? [phrase('handoff_return_incomplete', { goods: itemsOf(quote) })] : undefined,
  });
}

/** Only staff can repeat their own offer, which may hold what no planner can ask for. */
function askAgain(state: Case, { quote, basis }: CaseRemedy): CustomerEvent[] {
  // Whoever holds the case sees what became of their own offer, and must be told of the agent's.
  if (isHandedOff(state) && isByStaff(state, quote)) return [];
  if (isHandedOff(state) || isByStaff(state, quote))
    return handOff(state, 'needs_review', { offer: offerOf(quote) });
  return [requestTurn(state, { complaint: complaintBehind(quote), address: basis?.address })];
}

const unitsIfAny = (lines: readonly Units[] = []): Units[] | undefined =>
  lines.length > 0 ? unitsOf(lines) : undefined;

const complaintBehind = ({ reason, orderId, items, remedy, sends }: Offer): Complaint => ({
  reason,
  orderId,
  items: reason === 'CANCEL' ? undefined : unitsIfAny(items),
  wants: WISHES.find((wish) => wish === remedy),
  exchangeFor: remedy === 'reshipment' ? undefined : unitsIfAny(sends),
});
