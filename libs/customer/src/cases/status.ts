import type { CaseStatus } from '@redress/api';
import type { Quote } from '@redress/contracts';
import type { Ticket } from '../tickets/ticket';
import {
  hasRefund,
  heldRefund,
  openTickets,
  pendingShopActions,
  remedyAt,
  type Case,
  type CaseRemedy,
} from './case';

export const isHandedOff = (state: Case): boolean =>
  openTickets(state).some(({ kind }) => kind === 'handoff');

export const owesAnswer = ({ turn, answeredTurn }: Case): boolean => turn > answeredTurn;

export const awaitsManager = (state: Case): boolean =>
  (remedyAt(state, 'awaiting_exception') ?? heldRefund(state)) !== undefined;

const isAbout = ({ offer, refundId }: Ticket, quote: Quote): boolean =>
  offer?.id === quote.id || hasRefund(quote, refundId);

/** The customer has done their part, and has not yet heard how it ended. */
export function isInFlight(state: Case, { quote, stage, turnedDown }: CaseRemedy): boolean {
  const { refunds, tickets, shopActions } = state;
  if (stage === 'awaiting_return') return turnedDown;
  if (stage !== 'authorized' && stage !== 'with_shop') return stage === 'consented' || stage === 'returned';
  const action = shopActions.get(quote.id);
  // Only the shop's "done" in time leads to the refund of a difference, whose news may overtake it.
  if ((quote.remedy || action) && (action?.status !== 'done' || action.late)) return stage === 'authorized';
  // A refund that went to a person in doubt may stay unknown, and must not bring the case back each time they close it.
  if (tickets.some((ticket) => ticket.cause === 'refund_in_doubt' && isAbout(ticket, quote))) return false;
  return quote.refunds.some(({ refundId }) => (refunds.get(refundId)?.status ?? 'unknown') === 'unknown');
}

export function statusOf(state: Case): CaseStatus {
  if (isHandedOff(state)) return 'handed_off';
  if (awaitsManager(state)) return 'awaiting_staff';
  if (owesAnswer(state) || [...state.remedies.values()].some((remedy) => isInFlight(state, remedy)))
    return 'working';
  if (state.awaitsReply || remedyAt(state, 'offered')) return 'awaiting_customer';
  if (pendingShopActions(state).length > 0) return 'awaiting_staff';
  return remedyAt(state, 'awaiting_return') ? 'awaiting_return' : 'resolved';
}
