import {
  announcement,
  CASE_CONCLUDED,
  offerOf,
  ORDER_CANCELLED,
  priorityOf,
  REPLY_SENT,
  TICKET_OPENED,
  TICKET_OVERDUE,
  type Announcement,
  type TicketNotice,
} from '@redress/contracts';
import { asShown, type Case } from '../cases/case';
import type { CustomerEvent, TicketOpened } from '../events';
import { remedyOfferOf } from '../offers/offer-view';
import { topicOf } from '../tickets/ticket';

export const ANNOUNCED = [
  'MessageAdded',
  'TicketOpened',
  'TicketOverdue',
  'IncidentOpened',
  'OfferMoved',
  'CaseConcluded',
] as const;

/** What other systems hear of an event. It takes from the case only what never changes, so a repeat says the same. */
export function announcementOf({ type, data }: CustomerEvent, state: Case): Announcement | undefined {
  const about = { caseId: state.id, customerId: state.customerId, complaint: state.origin };
  switch (type) {
    case 'MessageAdded': {
      if (data.from === 'customer' || !data.personal) return undefined;
      const shown = state.remedies.get(data.showsOffer ?? '');
      return announcement(REPLY_SENT, {
        ...about,
        from: data.from,
        text: data.personal.text,
        offer: shown && !shown.quote.remedy ? offerOf(asShown(shown)) : undefined,
        remedyOffer: shown && remedyOfferOf(shown),
        choices: data.choices,
      });
    }
    case 'TicketOpened':
      return announcement(TICKET_OPENED, { ...about, ...summaryOf(data) });
    case 'TicketOverdue': {
      const ticket = state.tickets.find(({ ticketId }) => ticketId === data.ticketId);
      return ticket && announcement(TICKET_OVERDUE, { ...about, ...summaryOf(ticket) });
    }
    case 'IncidentOpened':
      return announcement(TICKET_OPENED, {
        ...about,
        ticketId: data.ticketId,
        kind: 'incident',
        cause: 'recurring_failure',
      });
    case 'OfferMoved':
      return data.cancelledOrderId === undefined
        ? undefined
        : announcement(ORDER_CANCELLED, { ...about, orderId: data.cancelledOrderId });
    case 'CaseConcluded':
      return announcement(CASE_CONCLUDED, { ...about, ...data });
    default:
      return undefined;
  }
}

function summaryOf(ticket: TicketOpened): Omit<TicketNotice, 'caseId' | 'customerId'> {
  const { ticketId, kind, cause, topic } = ticket;
  return { ticketId, kind, cause, topic: topicOf(ticket), priority: priorityOf(topic) };
}
