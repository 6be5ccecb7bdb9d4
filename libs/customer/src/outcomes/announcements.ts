import {
  CASE_CONCLUDED,
  ORDER_CANCELLED,
  REPLY_SENT,
  TICKET_OPENED,
  announcement,
  offerOf,
  priorityOf,
  type Announcement,
} from '@redress/contracts';
import { asShown, type Case } from '../cases/case';
import type { CustomerEvent } from '../events';
import { remedyOfferOf } from '../offers/offer-view';
import { topicOf } from '../tickets/ticket';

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
      return announcement(TICKET_OPENED, {
        ...about,
        ticketId: data.ticketId,
        kind: data.kind,
        cause: data.cause,
        topic: topicOf(data),
        priority: priorityOf(data.topic),
      });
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
