import type { Catalog, EventOf } from '../catalog';
import { Charge, REFUND_WAITS, Refund } from '../records/charge';
import { Choice, Meaning, QUESTION_KINDS, type QuestionKind } from '../records/choice';
import { Claim, Complaint, REASONS, type Reason } from '../records/claim';
import { Basis, Profile, Words } from '../records/customer';
import { Failure } from '../records/failure';
import { Order } from '../records/order';
import { Denial, LateDelivery, Offer, Quote } from '../records/quote';
import { HANDOFF_CAUSES } from '../records/reply';
import { TOPICS, type Topic } from '../records/topic';
import {
  Amount,
  Count,
  Currency,
  Flag,
  Id,
  Ids,
  ListOf,
  Nested,
  OneOf,
  OneOfOr,
  Optional,
  Text,
  Timestamp,
} from '../schema/fields';
import { OfCase, OfQuote, OfTurn } from './of-case';
import { LogWentBack } from './rollback';

export class ProfileRecorded {
  @Optional() @Nested(Profile) personal?: Profile;
}

export class ContactRecorded {
  @Id() contactId!: string;
  @Optional() @Id() orderId?: string;
  @Timestamp() at!: string;
  @Optional() @Nested(Words) personal?: Words;
}

/** Identifies another system's CloudEvent. */
export class Origin {
  @Id() source!: string;
  @Id() id!: string;
}

export class CaseOpened extends OfCase {
  @Id() customerId!: string;
  @Optional() @Nested(Origin) origin?: Origin;
}

export const AUTHORS = ['customer', 'agent', 'staff'] as const;
export type Author = (typeof AUTHORS)[number];

export class MessageAdded extends OfCase {
  @OneOf(AUTHORS) from!: Author;
  /** The offer that this message shows. */
  @Optional() @Id() showsOffer?: string;
  /** The templates that made it. Absent where a person wrote it. */
  @Optional() @Ids(200) templates?: string[];
  /** The question that this message asks, and the ways to answer it. */
  @Optional() @OneOfOr(QUESTION_KINDS, 'topic') asks?: QuestionKind;
  @Optional() @ListOf(Choice) choices?: Choice[];
  /** A robot sent it from the customer's address. It is kept, and changes nothing. */
  @Optional() @Flag() automatic?: boolean;
  @Optional() @Nested(Words) personal?: Words;
}

export class TurnRequested extends OfTurn {
  @Optional() @Nested(Complaint) complaint?: Complaint;
  /** The customer picked a choice, and `personal` holds its label. */
  @Optional() @Nested(Meaning) picked?: Meaning;
  @Optional() @Nested(Offer) openOffer?: Offer;
  /** The customer wrote nothing new: the agent is to take up the next issue that it deferred. */
  @Optional() @Flag() followUp?: boolean;
  /** An exception is pending in this case. */
  @Optional() @Flag() withManager?: boolean;
  @Optional() @Nested(Words) personal?: Words;
}

export class TurnAnswered extends OfTurn {
  /** The answer was a question. */
  @Flag() awaitsReply!: boolean;
  /** The answer told the customer of this. */
  @Optional() @Nested(Denial) denial?: Denial;
  /** The customer's words were no clear answer to this offer. */
  @Optional() @Id() unclearAbout?: string;
}

/** The agent has put off an issue, and is owed a turn for it. */
export class FollowUpPromised extends OfCase {}

export class OfferShown extends OfCase {
  @Nested(Quote) quote!: Quote;
  @Optional() @Nested(Basis) personal?: Basis;
}

/** The quote waits for a manager, and the customer has not seen it. */
export class ExceptionAwaited extends OfferShown {}

/** Repeats the terms that the customer saw, so that Policy can hold them against its own quote. */
export class ConsentGiven extends OfQuote {
  @Optional() @Id() orderId?: string;
  @Amount() amount!: number;
  @Currency() currency!: string;
  @OneOf(['button', 'typed']) via!: 'button' | 'typed';
}

export class OfferDeclined extends OfQuote {}

export class ConsentWithdrawn extends OfQuote {}

const HEARD_STAGES = ['awaiting_return', 'returned', 'authorized', 'closed'] as const;

/** What another service reported about an offer. */
export class OfferMoved extends OfQuote {
  @OneOf(HEARD_STAGES) stage!: (typeof HEARD_STAGES)[number];
  /** The report was that Orders has cancelled this order. */
  @Optional() @Id() cancelledOrderId?: string;
}

export class RefundNoted extends OfQuote {
  @Nested(Refund) refund!: Refund;
}

export class StaffClaimed extends OfCase {
  @Id() claimId!: string;
  @Nested(Claim) claim!: Claim;
}

export class StaffClaimRuled extends OfCase {
  @Id() claimId!: string;
  @Optional() @Id() quoteId?: string;
  @Optional() @Nested(Denial) denial?: Denial;
}

export class OfTicket extends OfCase {
  @Id() ticketId!: string;
}

/** Only a `handoff` gives the case to a person. The others ask them to look at something beside it. */
export const TICKET_KINDS = ['handoff', 'recurrence', 'escalation', 'review', 'incident'] as const;
export const TICKET_CAUSES = [
  ...HANDOFF_CAUSES,
  'late_again',
  'exception_overdue',
  'others_may_be_affected',
  'recurring_failure',
] as const;
export type TicketKind = (typeof TICKET_KINDS)[number];
export type TicketCause = (typeof TICKET_CAUSES)[number];

export class TicketWords {
  /** In shadow mode: the reply that was not sent. For a review: the tradeoff that the agent weighed. */
  @Optional() @Text(Infinity, { blank: true }) text?: string;
  /** What the planner wants staff to know. */
  @Optional() @Text(Infinity, { blank: true }) note?: string;
}

/** `access`: the gateway refuses the shop's key, or does not show it the payment. */
export const TICKET_WAITS = [...REFUND_WAITS, 'access'] as const;
export type TicketWait = (typeof TICKET_WAITS)[number];

export class TicketOpened extends OfTicket {
  @OneOf(TICKET_KINDS) kind!: TicketKind;
  @OneOf(TICKET_CAUSES) cause!: TicketCause;
  @Optional() @OneOfOr(TOPICS, 'other') topic?: Topic;
  /** What the playbook made of the customer's words. */
  @Optional() @Nested(Meaning) reading?: Meaning;
  @Optional() @Nested(Denial) denial?: Denial;
  /** What was offered, or would have been. */
  @Optional() @Nested(Offer) offer?: Offer;
  /** The refund that failed, is in doubt, is held or waits. */
  @Optional() @Id() refundId?: string;
  /** What that refund waited for when the ticket opened. */
  @Optional() @OneOf(TICKET_WAITS) waitsFor?: TicketWait;
  @Optional() @ListOf(LateDelivery) deliveries?: LateDelivery[];
  /** A review of which the customer is told nothing: in shadow mode, or while a person holds the case. */
  @Optional() @Flag() silent?: boolean;
  @Optional() @Nested(TicketWords) personal?: TicketWords;
}

/** The records as they stood when the ticket opened. */
export class EvidenceAttached extends OfTicket {
  @ListOf(Order) orders!: Order[];
  @ListOf(Charge) charges!: Charge[];
  /** The ids of the records for which there was no room. */
  @Optional() @Ids(1000) moreOrders?: string[];
  @Optional() @Ids(1000) moreCharges?: string[];
  /** The orders or the charges could not be read, so an empty list does not mean that there are none. */
  @Optional() @Flag() incomplete?: boolean;
}

export class TicketOverdue extends OfTicket {}

export class TicketClosed extends OfTicket {
  /** A note for staff. */
  @Optional() @Nested(Words) personal?: Words;
}

export class AffectedCase extends OfCase {
  @Id() customerId!: string;
  @Id() orderId!: string;
  @OneOf(REASONS) reason!: Reason;
  /** When Policy put its quote forward. */
  @Timestamp() at!: string;
}

export class FailureCounted extends AffectedCase {
  @Count(1) withinDays!: number;
}

/** Names only the case that reached the threshold. */
export class IncidentOpened extends OfTicket {
  @Id() customerId!: string;
  @Nested(Failure) failure!: Failure;
}

/** More cases are affected than one ticket lists. */
export class IncidentOverflowed {
  @Id() ticketId!: string;
}

export class IncidentClosed {
  @Id() ticketId!: string;
  /** A note for staff. */
  @Optional() @Nested(Words) personal?: Words;
}

/** The customer stopped answering. */
export class CaseLapsed extends OfCase {
  @Count(1) afterDays!: number;
}

export class CaseConcluded extends OfCase {
  @OneOf(['resolved', 'handed_off']) status!: 'resolved' | 'handed_off';
  @ListOf(Refund) refunds!: Refund[];
}

export const customerEvents = {
  service: 'customer',
  published: { TurnRequested, ConsentGiven, OfferDeclined, ConsentWithdrawn, StaffClaimed, LogWentBack },
  kept: {
    ProfileRecorded,
    ContactRecorded,
    CaseOpened,
    MessageAdded,
    TurnAnswered,
    FollowUpPromised,
    OfferShown,
    OfferMoved,
    RefundNoted,
    ExceptionAwaited,
    StaffClaimRuled,
    TicketOpened,
    EvidenceAttached,
    TicketOverdue,
    TicketClosed,
    FailureCounted,
    IncidentOpened,
    IncidentOverflowed,
    IncidentClosed,
    CaseLapsed,
    CaseConcluded,
  },
} satisfies Catalog;

export type CustomerEvent = EventOf<typeof customerEvents>;
