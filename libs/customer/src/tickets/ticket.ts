import type { TicketStatus } from '@redress/api';
import { DAY, TOPIC_OF_REASON, plus, type Recorded, type Topic } from '@redress/contracts';
import type { CustomerEvent, EvidenceAttached, TicketOpened } from '../events';

export const dueAfter = (openedAt: string): string => plus(openedAt, DAY);

export interface Closing {
  by: string;
  at: string;
  note?: string;
}

export interface Ticket extends TicketOpened {
  openedAt: string;
  dueAt: string;
  overdue: boolean;
  evidence?: Omit<EvidenceAttached, 'caseId' | 'ticketId'>;
  assignee?: string;
  /** Staff have written to the customer, or shown them an offer, since it opened. */
  answered: boolean;
  closed?: Closing;
}

export const statusOfTicket = ({ closed }: Pick<Ticket, 'closed'>): TicketStatus =>
  closed ? 'closed' : 'open';

/** A ticket that names no topic is about its claim, if it has one. */
export function topicOf({ topic, denial, offer }: TicketOpened): Topic {
  const reason = (denial ?? offer)?.reason;
  return topic ?? (reason ? TOPIC_OF_REASON[reason] : 'other');
}

export const ticketsWith = (status?: TicketStatus): string => `tickets/${status ?? 'all'}`;

/** A list of one, which leads from a ticket's id to its case. */
export const ticketNamed = (id: string): string => `ticket/${id}`;

export function evolveTickets(
  tickets: readonly Ticket[],
  { type, data, time, actor }: Recorded<CustomerEvent>,
): readonly Ticket[] {
  const update = (ticketId: string, change: Partial<Ticket>): Ticket[] =>
    tickets.map((ticket) => (ticket.ticketId === ticketId ? { ...ticket, ...change } : ticket));
  switch (type) {
    case 'TicketOpened':
      return [
        ...tickets,
        { ...data, openedAt: time, dueAt: dueAfter(time), overdue: false, answered: false },
      ];
    case 'MessageAdded':
      return data.from === 'staff'
        ? tickets.map((ticket) => (ticket.closed ? ticket : { ...ticket, answered: true }))
        : tickets;
    case 'TicketAssigned':
      return update(data.ticketId, { assignee: data.assignee });
    case 'EvidenceAttached': {
      const { caseId, ticketId, ...evidence } = data;
      return update(ticketId, { evidence });
    }
    case 'TicketOverdue':
      return update(data.ticketId, { overdue: true });
    case 'TicketClosed':
      return update(data.ticketId, { closed: { by: actor, at: time, note: data.personal?.text } });
    default:
      return tickets;
  }
}
