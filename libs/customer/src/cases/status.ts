import type { Quote } from '@redress/contracts';
import type { Ticket } from '../tickets/ticket';
import { hasRefund, heldRefund, openTickets, remedyAt, type Case, type CaseRemedy } from './case';

export const CASE_STATUSES = [
  'working',
  'awaiting_customer',
  'awaiting_staff',
  'awaiting_return',
  'resolved',
  'handed_off',
] as const;
export type CaseStatus = (typeof CASE_STATUSES)[number];

export const isHandedOff = (state: Case): boolean =>
  openTickets(state).some(({ kind }) => kind === 'handoff');

export const owesAnswer = ({ turn, answeredTurn }: Case): boolean => turn > answeredTurn;

const isAbout = ({ offer, refundId }: Ticket, quote: Quote): boolean =>
  offer?.id === quote.id || hasRefund(quote, refundId);

/** The customer has done their part, and has not yet heard how it ended. */
export function isInFlight({ refunds, tickets }: Case, { quote, stage, turnedDown }: CaseRemedy): boolean {
  if (stage === 'awaiting_return') return turnedDown;
  if (stage !== 'authorized') return stage === 'consented' || stage === 'returned';
  // A refund that went to a person in doubt may stay unknown, and must not bring the case back each time they close it.
  if (tickets.some((ticket) => ticket.cause === 'refund_in_doubt' && isAbout(ticket, quote))) return false;
  return quote.refunds.some(({ refundId }) => (refunds.get(refundId)?.status ?? 'unknown') === 'unknown');
}

export function statusOf(state: Case): CaseStatus {
  if (isHandedOff(state)) return 'handed_off';
  if (remedyAt(state, 'awaiting_exception') || heldRefund(state)) return 'awaiting_staff';
  if (owesAnswer(state) || [...state.remedies.values()].some((remedy) => isInFlight(state, remedy)))
    return 'working';
  if (state.awaitsReply || remedyAt(state, 'offered')) return 'awaiting_customer';
  return remedyAt(state, 'awaiting_return') ? 'awaiting_return' : 'resolved';
}
