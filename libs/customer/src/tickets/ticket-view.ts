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
  LateDelivery,
  ListOf,
  Meaning,
  Nested,
  Offer,
  OneOf,
  Optional,
  Order,
  PRIORITIES,
  Refund,
  TICKET_CAUSES,
  TICKET_KINDS,
  Text,
  Timestamp,
  priorityOf,
  type Priority,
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
  @ListOf(Charge) charges!: Charge[];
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
  /** The whole case so far. A list of tickets leaves it out. */
  @Optional() @ListOf(MessageView) conversation?: MessageView[];
  /** What the playbook made of the customer's words. It is a guess. */
  @Optional() @Nested(Meaning) reading?: Meaning;
  /** From the model that handed the case off. */
  @Optional() @Text(Infinity) note?: string;
  @Optional() @Nested(Offer) offer?: Offer;
  /** The refund that failed, is in doubt or is held. */
  @Optional() @Nested(Refund) refund?: Refund;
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
    evidence: evidence && { ...evidence, contacts },
    staffOffers: state.staffClaims.map(({ claim, quoteId, denial }) => ({ claim, quoteId, denial })),
  };
}
