import {
  Amount,
  AmountPerCurrency,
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
import { Charge } from './charge';
import { REASONS, Units, type Reason } from './claim';
import { Order } from './order';
import type { AmountByCurrency } from './rulebook';

export class QuotedItem extends Units {
  @Text(300) name!: string;
  /** What was paid for these units, with their share of discount and tax. */
  @Amount() amount!: number;
}

/** The part of a quote that goes back to one charge. */
export class QuotedRefund {
  /** Also the idempotency key at the gateway. */
  @Id() refundId!: string;
  @Id() paymentId!: string;
  @Amount() amount!: number;
}

export const EXCEPTION_GROUNDS = [
  'outside_window',
  'repeat_refund',
  'refunded_outside',
  'already_cancelled',
  'review',
  'refund_cap',
  'customer_cap',
  'daily_cap',
] as const;
export type ExceptionGround = (typeof EXCEPTION_GROUNDS)[number];

/** A delivery promise that was missed. */
export class LateDelivery {
  @Id() orderId!: string;
  @Id() shipmentId!: string;
  @Optional() @Text(100) carrier?: string;
  @Timestamp() promisedBy!: string;
  /** Absent while it has still not arrived. */
  @Optional() @Timestamp() deliveredAt?: string;
}

export class Duplication {
  /** The charge that is kept. */
  @Id() originalPaymentId!: string;
  @Count(1) withinHours!: number;
}

/** A quote as shown to the customer. */
export class Offer {
  @Id() id!: string;
  @OneOf(REASONS) reason!: Reason;
  @Optional() @Id() orderId?: string;
  @ListOf(QuotedItem) items!: QuotedItem[];
  /** The part of the amount that is the shipping fee. */
  @Amount() shipping!: number;
  /** Taken off the items and shipping, because it was already refunded outside Redress. */
  @Optional() @Amount() deducted?: number;
  @Amount() amount!: number;
  @Currency() currency!: string;
  @Flag() returnRequired!: boolean;
  @Optional() @Nested(LateDelivery) late?: LateDelivery;
  @Optional() @Nested(Duplication) duplication?: Duplication;
  @Timestamp() expiresAt!: string;
}

export class Quote extends Offer {
  @Count(1) rulebookVersion!: number;
  @Flag() needsConsent!: boolean;
  /** Why a manager must grant it first: some of `EXCEPTION_GROUNDS`, or none. */
  @Ids(20) exceptionFor!: string[];
  @ListOf(QuotedRefund, { min: 1 }) refunds!: QuotedRefund[];
}

export class OrderTotal {
  @Id() orderId!: string;
  @Amount() total!: number;
}

/** What Policy knew when it decided. With a rulebook and a time, it gives the same decision again. */
export class Facts {
  @Optional() @Nested(Order) order?: Order;
  @ListOf(Charge) charges!: Charge[];
  /** For a duplicate charge: the orders that the charges pay for. */
  @Optional() @ListOf(OrderTotal) orderTotals?: OrderTotal[];
  /** For a duplicate charge: how many charges were searched for repeats. */
  @Optional() @Count() chargesSearched?: number;
  /** For a late delivery: the customer's others. */
  @Optional() @ListOf(LateDelivery) otherLateDeliveries?: LateDelivery[];
  /** Under a daily cap: what the whole shop has committed today, by currency. */
  @Optional() @AmountPerCurrency() committedToday?: AmountByCurrency;
}

/** A charge that Payments looks at before paying, with the outside refunds that the quote allowed for. */
export class KnownCharge {
  @Id() paymentId!: string;
  @Ids(1000) outsideRefundIds!: string[];
  /** Those of Redress's own that Policy had committed to. */
  @Optional() @Ids(1000) refundIds?: string[];
}

/** Denials that settle a claim. */
const FINAL_DENIALS = [
  'not_delivered',
  'outside_window',
  'already_refunded',
  'nothing_paid',
  'not_late',
  'no_duplicate',
  'not_cancellable',
] as const;

/** Denials where a record is missing or ambiguous, or the rulebook is silent: a person decides. */
const REFERRALS = [
  'no_rule',
  'order_not_found',
  'items_not_in_order',
  'delivery_date_unknown',
  'no_promise',
  'no_limit_for_currency',
  'payment_missing',
  'payment_disputed',
  'loss_unconfirmed',
  'replacement_sent',
  'exception_not_allowed',
  'duplicate_unclear',
  'partial_cancellation',
  'shipped_before',
  'earlier_refund_failed',
  'records_unreadable',
] as const;

export type FinalDenialCode = (typeof FINAL_DENIALS)[number];
export type DenialCode = FinalDenialCode | (typeof REFERRALS)[number];

export const isFinalDenial = (code: DenialCode): code is FinalDenialCode =>
  FINAL_DENIALS.some((final) => final === code);

/** Policy's coded "no". */
export class Denial {
  @OneOfOr([...FINAL_DENIALS, ...REFERRALS], 'no_rule') code!: DenialCode;
  @OneOf(REASONS) reason!: Reason;
  @Optional() @Id() orderId?: string;
  @Optional() @Count() windowDays?: number;
}

export function offerOf({ rulebookVersion, needsConsent, exceptionFor, refunds, ...offer }: Quote): Offer {
  return offer;
}
