// Tickets that ask a person to look at something while the case goes on.
import type { CustomerEvent, Decision, OfQuote, RecurrenceFound } from '@redress/contracts';
import { openTickets, type Case } from '../cases/case';
import { say } from '../conversations/turns';
import { EXCEPTION_OVERDUE, lateAgain } from '../wording/waiting';
import { hasOpenTicket, openTicket } from './handoff';
import { closeTicket } from './staff-actions';

export function reportRecurrence(state: Case, found: RecurrenceFound): Decision<CustomerEvent> {
  if (hasOpenTicket(state, 'late_again')) return [];
  return [
    openTicket(state, { kind: 'recurrence', cause: 'late_again', deliveries: found.deliveries }),
    say(state, lateAgain(found)),
  ];
}

export function escalate(state: Case, { quoteId }: OfQuote): Decision<CustomerEvent> {
  if (state.remedies.get(quoteId)?.stage !== 'awaiting_exception') return [];
  return [
    openTicket(state, { kind: 'escalation', cause: 'exception_overdue' }),
    say(state, EXCEPTION_OVERDUE),
  ];
}

/** Once the exception is no longer pending, there is nothing left to chase. */
export function endEscalation(state: Case, quoteId: string): CustomerEvent[] {
  return openTickets(state)
    .filter(({ kind, offer }) => kind === 'escalation' && offer?.id === quoteId)
    .flatMap(({ ticketId }) => closeTicket(state, ticketId));
}
