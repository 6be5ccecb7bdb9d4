import {
  Address,
  AffectedCase,
  ATTACHMENT_TYPES,
  AUTHORS,
  Basis,
  CaseConclusion,
  CATALOGS,
  Charge,
  Choice,
  Count,
  Denial,
  Failure,
  Flag,
  Id,
  Ids,
  LateDelivery,
  ListOf,
  Meaning,
  Nested,
  OfCase,
  Offer,
  OfQuote,
  OfTurn,
  OneOf,
  OpenEnum,
  Order,
  Origin,
  Profile,
  QUESTION_KINDS,
  Quote,
  Refund,
  SHOP_ACTION_KINDS,
  SHOP_ACTION_OUTCOMES,
  SHOP_CAUSES,
  STAFF_CAUSES,
  Text,
  TICKET_CAUSES,
  TICKET_KINDS,
  TICKET_WAITS,
  Timestamp,
  TOPICS,
  Units,
  V2Values,
  VOID_CAUSES,
  Words,
  type AttachmentType,
  type Author,
  type Catalog,
  type EventOf,
  type QuestionKind,
  type ShopActionKind,
  type ShopActionOutcome,
  type TicketCause,
  type TicketKind,
  type TicketWait,
  type Topic,
  type VoidCause,
} from '@redress/contracts';
import { IsOptional } from 'class-validator';

export class ProfileRecorded {
  @IsOptional() @Nested(Profile) personal?: Profile;
}

export class ContactRecorded {
  @Id() contactId!: string;
  @IsOptional() @Id() orderId?: string;
  @Timestamp() at!: string;
  @IsOptional() @Nested(Words) personal?: Words;
}

export class CaseOpened extends OfCase {
  @Id() customerId!: string;
  @IsOptional() @Nested(Origin) origin?: Origin;
}

export class MessageAdded extends OfCase {
  @OneOf(AUTHORS) from!: Author;
  /** The offer that this message shows. */
  @IsOptional() @Id() showsOffer?: string;
  /** The templates that made it. Absent where a person wrote it. */
  @IsOptional() @Ids(200) templates?: string[];
  /** The question that this message asks, and the ways to answer it. */
  @IsOptional() @OpenEnum(QUESTION_KINDS, 'topic') asks?: QuestionKind;
  @IsOptional() @ListOf(Choice) choices?: Choice[];
  /** A robot sent it from the customer's address. It is kept, and changes nothing. */
  @IsOptional() @Flag() automatic?: boolean;
  /** Nothing proves that the customer wrote it. */
  @IsOptional() @Flag() unverified?: boolean;
  @IsOptional() @Nested(Words) personal?: Words;
}

/** The file itself is stored beside the log, under the same key. `personal` holds its name. */
export class FileAttached extends OfCase {
  @Id() attachmentId!: string;
  @OneOf(ATTACHMENT_TYPES) mediaType!: AttachmentType;
  @Count(1) bytes!: number;
  @IsOptional() @Nested(Words) personal?: Words;
}

/** A private note of staff's. It is no message, so nothing that reaches the customer can carry it. */
export class NoteAdded extends OfCase {
  @IsOptional() @Nested(Words) personal?: Words;
}

export class TurnAnswered extends OfTurn {
  /** The answer was a question. */
  @Flag() awaitsReply!: boolean;
  /** The answer told the customer of this. */
  @IsOptional() @Nested(Denial) denial?: Denial;
  /** The customer's words were no clear answer to this offer. */
  @IsOptional() @Id() unclearAbout?: string;
}

/** The agent has put off an issue, and is owed a turn for it. */
export class FollowUpPromised extends OfCase {}

export class OfferBasis extends Basis {
  /** The address that the quote is bound to. */
  @IsOptional() @Nested(Address) address?: Address;
}

export class OfferShown extends OfCase {
  @Nested(Quote) quote!: Quote;
  @IsOptional() @Nested(OfferBasis) personal?: OfferBasis;
}

/** The quote waits for a manager, and the customer has not seen it. */
export class ExceptionAwaited extends OfferShown {}

const HEARD_STAGES = ['awaiting_return', 'returned', 'with_shop', 'authorized', 'closed'] as const;

/** What another service reported about an offer. */
export class OfferMoved extends OfQuote {
  @OneOf(HEARD_STAGES) @V2Values(['with_shop']) stage!: (typeof HEARD_STAGES)[number];
  /** The report was that Orders has cancelled this order. */
  @IsOptional() @Id() cancelledOrderId?: string;
  /** Why it closed: Policy voided it, or the case went to a person while it was open. */
  @IsOptional() @OpenEnum([...VOID_CAUSES, 'set_aside'], 'stale') cause?: VoidCause | 'set_aside';
}

/** Orders reported that these goods have arrived, and that the return awaits more. */
export class ReturnPartNoted extends OfQuote {
  @ListOf(Units) items!: Units[];
}

/** A part of a return has arrived, and Policy has given it a quote of its own. `rest` keeps the old id. */
export class OfferSplit extends OfQuote {
  @Nested(Quote) part!: Quote;
  @Nested(Quote) rest!: Quote;
}

/** What Orders reported about the step that the shop carries out. */
export class ShopActionNoted extends OfQuote {
  @OneOf(SHOP_ACTION_KINDS) kind!: ShopActionKind;
  @OneOf(['pending', ...SHOP_ACTION_OUTCOMES]) status!: 'pending' | ShopActionOutcome;
  @IsOptional() @Timestamp() dueBy?: string;
  /** The shop answered after its deadline. */
  @IsOptional() @Flag() late?: boolean;
  /** The shop's note, for staff. */
  @IsOptional() @Nested(Words) personal?: Words;
}

export class RefundNoted extends OfQuote {
  @Nested(Refund) refund!: Refund;
}

export class StaffClaimRuled extends OfCase {
  @Id() claimId!: string;
  @IsOptional() @Id() quoteId?: string;
  @IsOptional() @Nested(Denial) denial?: Denial;
}

export class OfTicket extends OfCase {
  @Id() ticketId!: string;
}

export class TicketWords {
  /** The reply that shadow mode did not send, or the tradeoff that the agent weighed in asking for a review. */
  @IsOptional() @Text(Infinity, { blank: true }) text?: string;
  /** What the planner, the shop or its warehouse wants staff to know. */
  @IsOptional() @Text(Infinity, { blank: true }) note?: string;
}

export class TicketOpened extends OfTicket {
  @OneOf(TICKET_KINDS) kind!: TicketKind;
  @OneOf(TICKET_CAUSES) @V2Values([...SHOP_CAUSES, ...STAFF_CAUSES]) cause!: TicketCause;
  @IsOptional() @OpenEnum(TOPICS, 'other') topic?: Topic;
  /** What the playbook made of the customer's words. */
  @IsOptional() @Nested(Meaning) reading?: Meaning;
  @IsOptional() @Nested(Denial) denial?: Denial;
  /** What was offered, or would have been. */
  @IsOptional() @Nested(Offer) offer?: Offer;
  /** The refund that failed, is in doubt, is held or waits. */
  @IsOptional() @Id() refundId?: string;
  /** What that refund waited for when the ticket opened. */
  @IsOptional() @OneOf(TICKET_WAITS) waitsFor?: TicketWait;
  @IsOptional() @ListOf(LateDelivery) deliveries?: LateDelivery[];
  /** A review of which the customer is told nothing: in shadow mode, or while a person holds the case. */
  @IsOptional() @Flag() silent?: boolean;
  @IsOptional() @Nested(TicketWords) personal?: TicketWords;
}

/** The records as they stood when the ticket opened. */
export class EvidenceAttached extends OfTicket {
  @ListOf(Order) orders!: Order[];
  @ListOf(Charge) charges!: Charge[];
  /** The ids of the records for which there was no room. */
  @IsOptional() @Ids(1000) moreOrders?: string[];
  @IsOptional() @Ids(1000) moreCharges?: string[];
  /** The orders or the charges could not be read, so an empty list does not mean that there are none. */
  @IsOptional() @Flag() incomplete?: boolean;
}

export class TicketOverdue extends OfTicket {}

export class TicketAssigned extends OfTicket {
  @IsOptional() @Id() assignee?: string;
}

export class TicketClosed extends OfTicket {
  /** A note for staff. */
  @IsOptional() @Nested(Words) personal?: Words;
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
  @IsOptional() @Nested(Words) personal?: Words;
}

/** The customer stopped answering. */
export class CaseLapsed extends OfCase {
  @Count(1) afterDays!: number;
}

export class CaseConcluded extends CaseConclusion {}

export const customerEvents = {
  ...CATALOGS.customer,
  privateEvents: {
    ProfileRecorded,
    ContactRecorded,
    CaseOpened,
    MessageAdded,
    FileAttached,
    NoteAdded,
    TurnAnswered,
    FollowUpPromised,
    OfferShown,
    OfferMoved,
    ReturnPartNoted,
    OfferSplit,
    ShopActionNoted,
    RefundNoted,
    ExceptionAwaited,
    StaffClaimRuled,
    TicketOpened,
    EvidenceAttached,
    TicketOverdue,
    TicketAssigned,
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
