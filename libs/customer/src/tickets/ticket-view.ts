import type { EvidenceView, StaffOfferView, TicketView } from '@redress/api';
import { Contact, MAX_PART_BYTES, firstThatFit, offerOf, priorityOf } from '@redress/contracts';
import { asShown, type Case } from '../cases/case';
import { quoteStatusOf } from '../offers/offer-view';
import { questionForStaff } from '../wording/tickets';
import { statusOfTicket, topicOf, type Ticket } from './ticket';

function ordersThatFit({
  orders: all,
  moreOrders: unattached = [],
}: Pick<EvidenceView, 'orders' | 'moreOrders'>): Pick<EvidenceView, 'orders' | 'moreOrders'> {
  const orders = firstThatFit(all, MAX_PART_BYTES);
  const moreOrders = [...all.slice(orders.length).map(({ id }) => id), ...unattached];
  return { orders, ...(moreOrders.length > 0 && { moreOrders }) };
}

function standingOf(state: Case, quoteId = ''): Pick<StaffOfferView, 'offer' | 'status'> | undefined {
  const remedy = state.remedies.get(quoteId);
  return remedy && { offer: offerOf(asShown(remedy)), status: quoteStatusOf(state, remedy) };
}

export function viewOf(state: Case, ticket: Ticket, contacts: Contact[]): TicketView {
  const { ticketId: id, personal, evidence, silent, refundId, answered, ...details } = ticket;
  return {
    id,
    ...details,
    customerId: state.customerId,
    topic: topicOf(ticket),
    priority: priorityOf(ticket.topic),
    note: personal?.note,
    status: statusOfTicket(ticket),
    answered: ticket.kind === 'handoff' ? answered : undefined,
    offerStatus: standingOf(state, ticket.offer?.id)?.status,
    refund: state.refunds.get(refundId ?? ''),
    question: questionForStaff(ticket),
    customerSaid: state.messages.findLast(({ from, automatic }) => from === 'customer' && !automatic)?.text,
    ...(ticket.kind === 'review' ? { tradeoff: personal?.text } : { draft: personal?.text }),
    evidence: evidence && { ...evidence, ...ordersThatFit(evidence), contacts },
    staffOffers: state.staffClaims.map(({ claim, quoteId, denial }) => ({
      claim,
      quoteId,
      denial,
      ...standingOf(state, quoteId),
    })),
  };
}
