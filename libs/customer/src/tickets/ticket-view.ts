import {
  AffectedCase,
  Charge,
  Claim,
  Contact,
  Count,
  Denial,
  Failure,
  Flag,
  Id,
  Ids,
  LateDelivery,
  ListOf,
  MAX_PART_BYTES,
  Meaning,
  Nested,
  Offer,
  OneOf,
  Optional,
  Order,
  PRIORITIES,
  TICKET_WAITS,
  Refund,
  TICKET_CAUSES,
  TICKET_KINDS,
  Text,
  Timestamp,
  firstThatFit,
  priorityOf,
  type Priority,
  type TicketWait,
  type TicketCause,
  type TicketKind,
  type Topic,
} from '@redress/contracts';
import type { Case } from '../cases/case';
import { MessageView } from '../cases/case-view';
import { questionForStaff } from '../wording/tickets';
import { TICKET_STATUSES, statusOfTicket, topicOf, type Ticket, type TicketStatus } from './ticket';

class EvidenceView {
  @ListOf(Order) orders!: Order[];
  /** The ids of the orders for which there was no room. `GET /v1/orders/{id}` reads each. */
  @Optional() @Ids(1000) moreOrders?: string[];
  @ListOf(Charge) charges!: Charge[];
  /** The same for charges, which `GET /v1/payments/{id}` reads. */
  @Optional() @Ids(1000) moreCharges?: string[];
  /** The orders or the charges could not be read, so an empty list does not mean that there are none. */
  @Optional() @Flag() incomplete?: boolean;
  @ListOf(Contact) contacts!: Contact[];
}

class StaffOfferView {
  @Nested(Claim) claim!: Claim;
  /** With neither this nor a denial, Policy has yet to answer. */
  @Optional() @Id() quoteId?: string;
  @Optional() @Nested(Denial) denial?: Denial;
}

class ClosingView {
  @Text() by!: string;
  @Timestamp() at!: string;
  @Optional() @Text() note?: string;
}

class IncidentView {
  @Nested(Failure) failure!: Failure;
  @Count(1) customers!: number;
  @ListOf(AffectedCase) cases!: AffectedCase[];
  /** More are affected than are listed and counted here. */
  @Flag() overflowed!: boolean;
}

export class TicketView {
  @Id() id!: string;
  /** For an incident: the case that reached the threshold. */
  @Id() caseId!: string;
  @Id() customerId!: string;
  @OneOf(TICKET_KINDS) kind!: TicketKind;
  @OneOf(TICKET_CAUSES) cause!: TicketCause;
  @Id() topic!: Topic;
  @OneOf(PRIORITIES) priority!: Priority;
  @OneOf(TICKET_STATUSES) status!: TicketStatus;
  /** What a person is asked to settle. */
  @Text() question!: string;
  @Timestamp() openedAt!: string;
  @Timestamp() dueAt!: string;
  @Flag() overdue!: boolean;
  @Optional() @Text() customerSaid?: string;
  /** The case's messages, as the case shows them. A list of tickets leaves it out. */
  @Optional() @ListOf(MessageView) conversation?: MessageView[];
  /** How many earlier messages `conversation` leaves out. */
  @Optional() @Count(1) earlierMessages?: number;
  /** What the playbook made of the customer's words. It is a guess. */
  @Optional() @Nested(Meaning) reading?: Meaning;
  /** From the model that handed the case off. */
  @Optional() @Text(Infinity) note?: string;
  @Optional() @Nested(Offer) offer?: Offer;
  /** The refund that failed, is in doubt, is held or waits. */
  @Optional() @Nested(Refund) refund?: Refund;
  /** What that refund waited for when the ticket opened. */
  @Optional() @OneOf(TICKET_WAITS) waitsFor?: TicketWait;
  @Optional() @Nested(Denial) denial?: Denial;
  @Optional() @ListOf(LateDelivery) deliveries?: LateDelivery[];
  @Optional() @Text(Infinity) draft?: string;
  /** For a review: what the agent weighed in asking for it. */
  @Optional() @Text(Infinity) tradeoff?: string;
  @Optional() @Nested(IncidentView) incident?: IncidentView;
  /** Attached a moment after the ticket opens. */
  @Optional() @Nested(EvidenceView) evidence?: EvidenceView;
  @ListOf(StaffOfferView) staffOffers!: StaffOfferView[];
  @Optional() @Nested(ClosingView) closed?: ClosingView;
}

function ordersThatFit({
  orders: all,
  moreOrders: unattached = [],
}: Pick<EvidenceView, 'orders' | 'moreOrders'>): Pick<EvidenceView, 'orders' | 'moreOrders'> {
  const orders = firstThatFit(all, MAX_PART_BYTES);
  const moreOrders = [...all.slice(orders.length).map(({ id }) => id), ...unattached];
  return { orders, ...(moreOrders.length > 0 && { moreOrders }) };
}

export function viewOf(state: Case, ticket: Ticket, contacts: Contact[]): TicketView {
  const { ticketId: id, personal, evidence, silent, refundId, ...details } = ticket;
  return {
    id,
    ...details,
    customerId: state.customerId,
    topic: topicOf(ticket),
    priority: priorityOf(ticket.topic),
    note: personal?.note,
    status: statusOfTicket(ticket),
    refund: state.refunds.get(refundId ?? ''),
    question: questionForStaff(ticket),
    customerSaid: state.messages.findLast(({ from, automatic }) => from === 'customer' && !automatic)?.text,
    ...(ticket.kind === 'review' ? { tradeoff: personal?.text } : { draft: personal?.text }),
    evidence: evidence && { ...evidence, ...ordersThatFit(evidence), contacts },
    staffOffers: state.staffClaims.map(({ claim, quoteId, denial }) => ({ claim, quoteId, denial })),
  };
}
