import type { Catalog, EventOf } from '../catalog';
import { Claim, REASONS, type Reason } from '../records/claim';
import { Briefing, Words } from '../records/customer';
import { DirectionVersion } from '../records/direction';
import { Failure } from '../records/failure';
import { Denial, Facts, KnownCharge, LateDelivery, Quote } from '../records/quote';
import { IncidentThreshold, RulebookVersion } from '../records/rulebook';
import {
  Amount,
  Count,
  Currency,
  Flag,
  Id,
  ListOf,
  Nested,
  OneOf,
  OneOfOr,
  Optional,
  Text,
  Timestamp,
} from '../schema/fields';
import { OfCase, OfQuote } from './of-case';
import { LogWentBack } from './rollback';

export class RulebookPublished extends RulebookVersion {
  @Text() note!: string;
  /** It stops payments because a log went back, and only a manager's review lets them go. */
  @Optional() @Flag() afterRollback?: boolean;
}

export class DirectionSet extends DirectionVersion {}

export class ClaimReceived extends OfCase {
  @Id() claimId!: string;
  @Nested(Claim) claim!: Claim;
  /** Its quote is then proposed at once. */
  @Optional() @Flag() byStaff?: boolean;
}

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
  @Optional() @Count(1) turn?: number;
  @Nested(Quote) quote!: Quote;
  @Optional() @Nested(Briefing) personal?: Briefing;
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

export class ExceptionDecided extends OfException {
  @OneOf(['grant', 'refuse']) decision!: 'grant' | 'refuse';
  /** The manager's note. */
  @Optional() @Nested(Words) personal?: Words;
}

/** Someone without the authority tried to decide it. The event's actor says who. */
export class DecisionBlocked extends OfException {}

export class RecurrenceFound extends OfCase {
  @ListOf(LateDelivery) deliveries!: LateDelivery[];
  @Count(1) withinDays!: number;
}

/** A quote was put forward for something that may have gone wrong for other customers too. */
export class FailuresFound extends OfCase {
  @Id() orderId!: string;
  @OneOf(REASONS) reason!: Reason;
  @ListOf(Failure, { min: 1 }) failures!: Failure[];
  @Timestamp() at!: string;
  @Nested(IncidentThreshold) threshold!: IncidentThreshold;
}

export class ConsentRecorded extends OfQuote {}

/** The terms are frozen: the goods' arrival authorizes the refund. */
export class ReturnApproved extends OfQuote {
  @Id() orderId!: string;
  @Timestamp() dueBy!: string;
}

/** Orders cancels first, and its answer authorizes the refund or voids the quote. */
export class CancellationApproved extends OfQuote {
  @Id() orderId!: string;
  @Amount() total!: number;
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
  @OneOfOr(VOID_CAUSES, 'stale') cause!: VoidCause;
  /** Set where an approved return ends with the quote. */
  @Optional() @Id() returnOfOrderId?: string;
}

/** The gateway confirmed that this refund failed. */
export class RefundReleased extends OfQuote {
  @Id() refundId!: string;
}

/** Counts a quote against the shop's daily cap. */
export class AllowanceTaken extends OfQuote {
  @Amount() amount!: number;
  @Currency() currency!: string;
}

export class AllowanceReturned extends OfQuote {}

export const policyEvents = {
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
    QuoteVoided,
    LogWentBack,
  },
  kept: {
    RulebookPublished,
    DirectionSet,
    ClaimReceived,
    ExceptionDecided,
    DecisionBlocked,
    ConsentRecorded,
    RefundReleased,
    AllowanceTaken,
    AllowanceReturned,
  },
} satisfies Catalog;

export type PolicyEvent = EventOf<typeof policyEvents>;
