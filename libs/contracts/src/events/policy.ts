import type { Catalog, EventOf } from '../catalog';
import { Claim } from '../records/claim';
import { Denial, Facts, KnownCharge, Quote } from '../records/quote';
import { RulebookVersion } from '../records/rulebook';
import { Count, Id, ListOf, Nested, OneOfOr, Optional, Text, Timestamp } from '../schema/fields';
import { OfCase, OfQuote } from './of-case';

export class RulebookPublished extends RulebookVersion {
  @Text() note!: string;
}

export class ClaimReceived extends OfCase {
  @Id() claimId!: string;
  @Nested(Claim) claim!: Claim;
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

/** The quote needs nothing more than the customer's consent, so it may be shown. */
export class OfferReleased extends OfCase {
  @Count(1) turn!: number;
  @Nested(Quote) quote!: Quote;
}

export class ConsentRecorded extends OfQuote {}

/** The terms are frozen: the goods' arrival authorizes the refund. */
export class ReturnApproved extends OfQuote {
  @Id() orderId!: string;
  @Timestamp() dueBy!: string;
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

export const policyEvents = {
  service: 'policy',
  published: { QuoteIssued, ClaimDenied, OfferReleased, ReturnApproved, RefundAuthorized, QuoteVoided },
  kept: { RulebookPublished, ClaimReceived, ConsentRecorded, RefundReleased },
} satisfies Catalog;

export type PolicyEvent = EventOf<typeof policyEvents>;
