import type { TicketView } from '@redress/api';
import { isAfter } from '@redress/contracts';
import { dueAfter, statusOfTicket } from '../tickets/ticket';
import { incidentQuestion } from '../wording/tickets';
import { customersIn, type Incident } from './incident';

/** Below its threshold an incident is no ticket. */
export function ticketOf(incident: Incident, now: string): TicketView | undefined {
  const { id, opened, closed, cases, overflowed, assignee } = incident;
  if (!opened) return undefined;
  const { caseId, customerId, failure, at: openedAt } = opened;
  const dueAt = dueAfter(openedAt);
  return {
    id,
    caseId,
    customerId,
    kind: 'incident',
    cause: 'recurring_failure',
    topic: failure.kind === 'defect' ? 'defect' : 'delivery',
    priority: 'normal',
    status: statusOfTicket(incident),
    question: incidentQuestion(failure),
    openedAt,
    dueAt,
    overdue: isAfter(closed?.at ?? now, dueAt),
    incident: { failure, customers: customersIn(cases), cases: [...cases], overflowed },
    staffOffers: [],
    assignee,
    closed,
  };
}
