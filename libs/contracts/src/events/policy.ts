import { IsOptional } from 'class-validator';
import type { PublishedCatalog } from '../catalog';
import { Addressed } from '../records/address';
import { OneOfReasons, Units, type Reason } from '../records/claim';
import { Briefing } from '../records/customer';
import { Failure } from '../records/failure';
import { EditedOrder } from '../records/order';
import { Denial, Facts, KnownCharge, LateDelivery, Quote } from '../records/quote';
import { IncidentThreshold } from '../records/rulebook';
import { NamedUnits, ShopAction } from '../records/shop-action';
import { Amount, Count, Id, Ids, ListOf, Nested, OpenEnum, Text, Timestamp } from '../schema/fields';
import { OfCase, OfQuote } from './of-case';
import { LogWentBack } from './rollback';

export class QuoteIssued extends OfCase {
  @Id() claimId!: string;
  @Nested(Quote) quote!: Quote;
  @Nested(Facts) facts!: Facts;
}

export class ClaimDenied extends OfCase {
  @Id() claimId!: string;
  @Nested(Denial) denial!: Denial;
  @Count(1) rulebookVersion!: number;
  @Nested(Facts) facts!: Facts;
}

export class Proposal extends OfCase {
  /** The turn that it answers. Absent where staff proposed it, or a manager has since granted it. */
  @IsOptional() @Count(1) turn?: number;
  @Nested(Quote) quote!: Quote;
  @IsOptional() @Nested(Briefing) personal?: Briefing;
}

/** The quote needs nothing more than the customer's consent, if that. */
export class OfferReleased extends Proposal {}

/** In shadow mode: what would have been offered. The quote ends here. */
export class OfferDrafted extends Proposal {}

export class ExceptionRequested extends Proposal {
  @Id() exceptionId!: string;
  @Timestamp() escalatesAt!: string;
  @Timestamp() expiresAt!: string;
}

export class OfException extends OfQuote {
  @Id() exceptionId!: string;
}

export class ExceptionEscalated extends OfException {}

export class RecurrenceFound extends OfCase {
  @ListOf(LateDelivery) deliveries!: LateDelivery[];
  @Count(1) withinDays!: number;
}

/** A quote was put forward for something that may have gone wrong for other customers too. */
export class FailuresFound extends OfCase {
  @Id() orderId!: string;
  @OneOfReasons() reason!: Reason;
  @ListOf(Failure, { min: 1 }) failures!: Failure[];
  @Timestamp() at!: string;
  @Nested(IncidentThreshold) threshold!: IncidentThreshold;
}

/** The terms are frozen: the goods' arrival authorizes the refund. */
export class ReturnApproved extends OfQuote {
  @Id() orderId!: string;
  @Timestamp() dueBy!: string;
  /** The goods that are awaited. A return from an earlier release does not name them. */
  @IsOptional() @ListOf(NamedUnits) items?: NamedUnits[];
  @IsOptional() @Text(500) returnAddress?: string;
}

/** A part of a return has arrived. `part` goes on with its share, and `rest` waits under the quote's id. */
export class QuoteSplit extends OfQuote {
  @Nested(Quote) part!: Quote;
  @Nested(Quote) rest!: Quote;
}

export class OrderEdit {
  /** The lines that the edit was quoted on. */
  @ListOf(Units) before!: Units[];
  @Nested(EditedOrder) after!: EditedOrder;
}

export class ShopActionAuthorized extends OfQuote {
  @Nested(ShopAction) action!: ShopAction;
  @IsOptional() @Nested(OrderEdit) edit?: OrderEdit;
  /** The quotes that Policy had taken on the order. Orders refuses the action if it has another that knew nothing of this one. */
  @Ids(1000) knownQuoteIds!: string[];
  /** The outside refunds that the quote allowed for, if any. Orders refuses the action if the order has had more. */
  @IsOptional() @Amount() refundedOutside?: number;
  @IsOptional() @Nested(Addressed) personal?: Addressed;
}

/** Orders cancels first, and its answer authorizes the refund or voids the quote. */
export class CancellationApproved extends OfQuote {
  @Id() orderId!: string;
  @Amount() total!: number;
  /** How long a connected shop has to confirm it, where the rulebook says. */
  @IsOptional() @Count(1) confirmWithinHours?: number;
}

export class RefundAuthorized extends OfCase {
  @Nested(Quote) quote!: Quote;
  @ListOf(KnownCharge) knownCharges!: KnownCharge[];
}

export const VOID_CAUSES = [
  'superseded',
  'expired',
  'stale',
  'declined',
  'withdrawn',
  'return_overdue',
  'exception_refused',
  'exception_expired',
] as const;
export type VoidCause = (typeof VOID_CAUSES)[number];

export class QuoteVoided extends OfQuote {
  @OpenEnum(VOID_CAUSES, 'stale') cause!: VoidCause;
  /** This is set where an approved return ends with the quote. */
  @IsOptional() @Id() returnOfOrderId?: string;
}

/** Each service destroys its key for the message's customer. */
export class ErasureOrdered {
  /** The manager who ordered it. */
  @Text() by!: string;
  @Timestamp() at!: string;
}

/** Each service refuses the staff tokens that were issued to `sub` until then. */
export class AccessRevoked {
  @Id() sub!: string;
  @Timestamp() at!: string;
}

export const publishedByPolicy = {
  service: 'policy',
  published: {
    QuoteIssued,
    ClaimDenied,
    ExceptionRequested,
    ExceptionEscalated,
    RecurrenceFound,
    FailuresFound,
    OfferReleased,
    OfferDrafted,
    ReturnApproved,
    CancellationApproved,
    RefundAuthorized,
    ShopActionAuthorized,
    QuoteSplit,
    QuoteVoided,
    ErasureOrdered,
    AccessRevoked,
    LogWentBack,
  },
  upcasters: {},
} satisfies PublishedCatalog;
