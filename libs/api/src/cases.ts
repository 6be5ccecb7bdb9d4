import {
  AUTHORS,
  Amount,
  Choice,
  Count,
  Currency,
  Flag,
  Id,
  Ids,
  ListOf,
  Nested,
  Offer,
  OneOf,
  PRIORITIES,
  QUESTION_KINDS,
  Refund,
  RemedyOffer,
  TICKET_CAUSES,
  TICKET_WAITS,
  Text,
  Timestamp,
  type Author,
  type Priority,
  type QuestionKind,
  type TicketCause,
  type TicketWait,
  type Topic,
} from '@redress/contracts/browser';
import { IsOptional } from 'class-validator';
import { AttachmentView } from './attachments';
import { DeskView } from './desk';
import { PageQuery } from './pages';
import {
  CASE_STATUSES,
  OFFER_STATUSES,
  TICKET_STATUSES,
  type CaseStatus,
  type OfferStatus,
  type TicketStatus,
} from './statuses';

export const MAX_ORDERS_OF_CASE = 50;

export class MessageView {
  @Id() id!: string;
  @OneOf(AUTHORS) from!: Author;
  @Text(Infinity) text!: string;
  @Timestamp() at!: string;
  /** An automatic reply from the customer's address, which Redress did not act on. */
  @IsOptional() @Flag() automatic?: boolean;
  /** Nothing proves that the customer wrote it, as with an email. */
  @IsOptional() @Flag() unverified?: boolean;
}

export class OfferView extends Offer {
  /** An approved offer stays in view for as long as the approval can be withdrawn. */
  @OneOf(['open', 'approved']) status!: 'open' | 'approved';
  /** True once Orders has the return, so that its arrival can be recorded. Absent until then. */
  @IsOptional() @Flag() returnRegistered?: boolean;
}

export class RemedyOfferView extends RemedyOffer {
  @OneOf(OFFER_STATUSES) status!: OfferStatus;
  /** True while Orders awaits the goods, so that their arrival can be recorded. */
  @IsOptional() @Flag() returnRegistered?: boolean;
  /** True where the offer closed while its goods were awaited, and they have not come since. Their arrival opens a ticket. */
  @IsOptional() @Flag() returnClosed?: boolean;
  /** The number for the parcel, once the return is registered. */
  @IsOptional() @Id() returnNumber?: string;
  /** The offer that was approved, where this is the share of a part of its return that has arrived. */
  @IsOptional() @Id() partOf?: string;
}

export class TicketSummary {
  @Id() id!: string;
  @Id() kind!: string;
  @OneOf(TICKET_CAUSES) cause!: TicketCause;
  @Id() topic!: Topic;
  @OneOf(PRIORITIES) priority!: Priority;
  @OneOf(TICKET_STATUSES) status!: TicketStatus;
  @IsOptional() @OneOf(TICKET_WAITS) waitsFor?: TicketWait;
}

export class CaseView {
  @Id() id!: string;
  @Id() customerId!: string;
  @OneOf(CASE_STATUSES) status!: CaseStatus;
  @Timestamp() openedAt!: string;
  @ListOf(MessageView) messages!: MessageView[];
  /** How many earlier messages a long case leaves out. `GET /v1/cases/{id}/messages` has them all. */
  @IsOptional() @Count(1) earlierMessages?: number;
  /** What the open question settles, and the ways to answer it. Free text answers it too. */
  @IsOptional() @OneOf(QUESTION_KINDS) asks?: QuestionKind;
  @IsOptional() @ListOf(Choice) choices?: Choice[];
  /** The newest refund or cancellation that is open, or can still be withdrawn. */
  @IsOptional() @Nested(OfferView) offer?: OfferView | null;
  /** The case's offers of every remedy, oldest first. */
  @IsOptional() @ListOf(RemedyOfferView) offers?: RemedyOfferView[];
  @ListOf(Refund) refunds!: Refund[];
  @ListOf(TicketSummary) tickets!: TicketSummary[];
  /** The orders that the case has been about. */
  @IsOptional() @Ids(MAX_ORDERS_OF_CASE) orderIds?: string[];
  /** The files that the customer has sent, oldest first. */
  @IsOptional() @ListOf(AttachmentView) attachments?: AttachmentView[];
  /** Only staff get this, and only when they read or write one case. */
  @IsOptional() @Nested(DeskView) desk?: DeskView;
}

export class NewMessage {
  /** Needed unless a customer picks a choice. */
  @IsOptional() @Text() text?: string;
  /** One of the case's `choices`. */
  @IsOptional() @Id() choiceId?: string;
  /** From staff: a private note, which the customer never sees. */
  @IsOptional() @Flag() internal?: boolean;
  /** Nothing proves that the customer wrote the text, so it answers no offer and withdraws none. */
  @IsOptional() @Flag() unverified?: boolean;
}

export class CasesQuery extends PageQuery {
  @IsOptional() @OneOf(CASE_STATUSES) status?: CaseStatus;
  /** A filter for staff. A customer always gets their own. */
  @IsOptional() @Id() customerId?: string;
}

export class ConsentAnswer {
  @Id() offerId!: string;
  @OneOf(['approve', 'decline']) decision!: 'approve' | 'decline';
  /** The offer's `terms`. For a refund or a cancellation, its `orderId`, `amount` and `currency` will do instead. */
  @IsOptional() @Id() terms?: string;
  @IsOptional() @Id() orderId?: string;
  @IsOptional() @Amount() amount?: number;
  @IsOptional() @Currency() currency?: string;
}

export class Withdrawal {
  @Id() offerId!: string;
}
