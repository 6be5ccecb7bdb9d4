import {
  Address,
  AffectedCase,
  Charge,
  Contact,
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
  Offer,
  OneOf,
  Order,
  PRIORITIES,
  Refund,
  StaffClaim,
  TICKET_CAUSES,
  TICKET_KINDS,
  TICKET_WAITS,
  TOPICS,
  Text,
  Timestamp,
  type FieldError,
  type Priority,
  type TicketCause,
  type TicketKind,
  type TicketWait,
  type Topic,
} from '@redress/contracts/browser';
import { IsOptional } from 'class-validator';
import { MessageView } from './cases';
import { PageQuery } from './pages';
import { QUOTE_STATUSES, TICKET_STATUSES, type QuoteStatus, type TicketStatus } from './statuses';

export class EvidenceView {
  @ListOf(Order) orders!: Order[];
  /** The ids of the orders for which there was no room. `GET /v1/orders/{id}` reads each. */
  @IsOptional() @Ids(1000) moreOrders?: string[];
  @ListOf(Charge) charges!: Charge[];
  /** The ids of further charges, which `GET /v1/payments/{id}` reads. */
  @IsOptional() @Ids(1000) moreCharges?: string[];
  /** The orders or the charges could not be read, so an empty list does not mean that there are none. */
  @IsOptional() @Flag() incomplete?: boolean;
  @ListOf(Contact) contacts!: Contact[];
}

export class StaffOffer extends StaffClaim {
  /** The new address, for `CHANGE_ADDRESS`. */
  @IsOptional() @Nested(Address) address?: Address;
}

// The schema was released under this name, and clients are generated from it.
Object.defineProperty(StaffOffer, 'name', { value: 'Claim' });

/** The fields that a staff offer's reason has no use for. Dropping one would send what was not meant. */
export function misplacedIn({ reason, wants, amount, address, exchangeFor }: StaffOffer): FieldError[] {
  const rules: [field: string, isWrong: boolean, message: string][] = [
    ['amount', reason === 'GOODWILL' && !amount, 'must be above 0 for GOODWILL'],
    [
      'amount',
      reason !== 'GOODWILL' && amount !== undefined,
      'is only for GOODWILL. The rulebook works out any other',
    ],
    ['address', reason !== 'CHANGE_ADDRESS' && address !== undefined, 'is only for CHANGE_ADDRESS'],
    [
      'exchangeFor',
      exchangeFor !== undefined && reason !== 'CHANGE_ORDER' && wants !== 'exchange',
      'is only for an exchange or CHANGE_ORDER',
    ],
  ];
  return rules.filter(([, isWrong]) => isWrong).map(([field, , message]) => ({ field, message }));
}

export class StaffOfferView {
  /** The claim is shown without its address. */
  @Nested(StaffOffer) claim!: StaffOffer;
  /** With neither this nor a denial, Policy has yet to answer. */
  @IsOptional() @Id() quoteId?: string;
  /** What it came to, and where that stands. */
  @IsOptional() @Nested(Offer) offer?: Offer;
  @IsOptional() @OneOf(QUOTE_STATUSES) status?: QuoteStatus;
  @IsOptional() @Nested(Denial) denial?: Denial;
}

export class ClosingView {
  @Text() by!: string;
  @Timestamp() at!: string;
  @IsOptional() @Text() note?: string;
}

export class IncidentView {
  @Nested(Failure) failure!: Failure;
  @Count(1) customers!: number;
  @ListOf(AffectedCase) cases!: AffectedCase[];
  /** More are affected than are listed and counted here. */
  @Flag() overflowed!: boolean;
}

export class TicketView {
  @Id() id!: string;
  /** An incident's case is the one that reached the threshold. */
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
  @IsOptional() @Text() customerSaid?: string;
  /** The case's messages, as the case shows them. A list of tickets leaves it out. */
  @IsOptional() @ListOf(MessageView) conversation?: MessageView[];
  /** How many earlier messages `conversation` leaves out. */
  @IsOptional() @Count(1) earlierMessages?: number;
  /** What the playbook made of the customer's words. It is a guess. */
  @IsOptional() @Nested(Meaning) reading?: Meaning;
  /** A note from the model that handed the case off, or from the shop or its warehouse. */
  @IsOptional() @Text(Infinity) note?: string;
  @IsOptional() @Nested(Offer) offer?: Offer;
  /** Where that offer stands now. */
  @IsOptional() @OneOf(QUOTE_STATUSES) offerStatus?: QuoteStatus;
  /** The refund that failed, is in doubt, is held or waits. */
  @IsOptional() @Nested(Refund) refund?: Refund;
  /** What that refund waited for when the ticket opened. */
  @IsOptional() @OneOf(TICKET_WAITS) waitsFor?: TicketWait;
  @IsOptional() @Nested(Denial) denial?: Denial;
  @IsOptional() @ListOf(LateDelivery) deliveries?: LateDelivery[];
  @IsOptional() @Text(Infinity) draft?: string;
  /** For a review: what the agent weighed in asking for it. */
  @IsOptional() @Text(Infinity) tradeoff?: string;
  @IsOptional() @Nested(IncidentView) incident?: IncidentView;
  /** Attached a moment after the ticket opens. */
  @IsOptional() @Nested(EvidenceView) evidence?: EvidenceView;
  @ListOf(StaffOfferView) staffOffers!: StaffOfferView[];
  @IsOptional() @Id() assignee?: string;
  /** On a handoff: whether staff have written to the customer since it opened. */
  @IsOptional() @Flag() answered?: boolean;
  @IsOptional() @Nested(ClosingView) closed?: ClosingView;
}

export class TicketsQuery extends PageQuery {
  @IsOptional() @OneOf(TICKET_STATUSES) status?: TicketStatus;
  @IsOptional() @OneOf(TOPICS) topic?: Topic;
  @IsOptional() @Id() assignee?: string;
  /** `false`: only the tickets that nobody has. */
  @IsOptional() @OneOf(['true', 'false']) assigned?: 'true' | 'false';
}

export class Closing {
  /** A note for staff. The customer does not see it. */
  @IsOptional() @Text() note?: string;
}
