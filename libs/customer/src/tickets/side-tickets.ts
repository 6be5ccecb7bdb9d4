// Tickets that ask a person to look at something while the case goes on.
import {
  offerOf,
  type Decision,
  type OfQuote,
  type RecurrenceFound,
  type ReviewRequested,
} from '@redress/contracts';
import { openTickets, type Case } from '../cases/case';
import { isHandedOff } from '../cases/status';
import { say } from '../conversations/turns';
import type { CustomerEvent } from '../events';
import { phrase } from '../templates/phrase';
import { listed } from '../wording/phrases';
import { hasOpenTicket, openTicket } from './handoff';
import { closeTicket } from './staff-actions';

export function reportRecurrence(
  state: Case,
  { deliveries, withinDays }: RecurrenceFound,
): Decision<CustomerEvent> {
  if (hasOpenTicket(state, 'late_again')) return [];
  return [
    openTicket(state, { kind: 'recurrence', cause: 'late_again', deliveries }),
    say(
      state,
      phrase('late_again', { orders: listed(deliveries.map(({ orderId }) => orderId)), days: withinDays }),
    ),
  ];
}

/** The customer is told by `withFollowUps`, as soon as no offer is open. */
export function requestReview(state: Case, { draft, personal }: ReviewRequested): Decision<CustomerEvent> {
  if (hasOpenTicket(state, 'others_may_be_affected')) return [];
  const silent = draft === true || isHandedOff(state);
  return [openTicket(state, { kind: 'review', cause: 'others_may_be_affected', silent, personal })];
}

export function escalate(state: Case, { quoteId }: OfQuote): Decision<CustomerEvent> {
  const remedy = state.remedies.get(quoteId);
  if (remedy?.stage !== 'awaiting_exception') return [];
  return [
    openTicket(state, { kind: 'escalation', cause: 'exception_overdue', offer: offerOf(remedy.quote) }),
    say(state, phrase('exception_overdue')),
  ];
}

/** Once the exception is no longer pending, there is nothing left to chase. */
export function endEscalation(state: Case, quoteId: string): CustomerEvent[] {
  return openTickets(state)
    .filter(({ kind, offer }) => kind === 'escalation' && offer?.id === quoteId)
    .flatMap(({ ticketId }) => closeTicket(state, ticketId));
}
