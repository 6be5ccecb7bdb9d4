import { IsOptional } from 'class-validator';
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
  OpenEnum,
  SomeOf,
  Text,
  Timestamp,
} from '../schema/fields';
import { V2Field, V2WhenEmpty } from '../schema/type-versions';
import { Address } from './address';
import { Charge } from './charge';
import { OneOfReasons, Units, WISHES, type Reason, type Wish } from './claim';
import { Order } from './order';
import { Variant } from './product';
import type { AmountByCurrency } from './rulebook';

export class QuotedItem extends Units {
  @Text(300) name!: string;
  /** What was paid for these units, with their share of discount and tax. */
  @Amount() amount!: number;
}

/** The part of a quote that goes back to one charge. */
export class QuotedRefund {
  /** The id is also the idempotency key at the gateway. */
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
  // Missing or wrong items are worth `keepItemsUnder` or more.
  'unproven_value',
  // The claim would pass `unprovenClaims`.
  'unproven_often',
  // Redress can neither see nor void a gift card's balance.
  'gift_card',
  // The claim is for a part of an order whose source does not say which lines the discount is for.
  'discount_unclear',
  // The order has a remedy that Policy does not remember, as after a restore.
  'unknown_remedy',
] as const;
export type ExceptionGround = (typeof EXCEPTION_GROUNDS)[number];

/** A delivery promise that was missed. */
export class LateDelivery {
  @Id() orderId!: string;
  @Id() shipmentId!: string;
  @IsOptional() @Text(100) carrier?: string;
  @Timestamp() promisedBy!: string;
  /** The time is absent while it has still not arrived. */
  @IsOptional() @Timestamp() deliveredAt?: string;
}

export class Duplication {
  /** The charge that is kept. */
  @Id() originalPaymentId!: string;
  @Count(1) withinHours!: number;
}

/** The remedies that are neither a refund nor a cancellation. */
export const SHOP_REMEDIES = [
  'exchange',
  'reshipment',
  'store_credit',
  'order_edit',
  'address_change',
] as const;

/** ISO 4217's code for no currency, on a change of the customer's own address. */
export const NO_CURRENCY = 'XXX';

/** All of an offer but the name of its remedy. */
export class OfferDetails {
  @Id() id!: string;
  @OneOfReasons() reason!: Reason;
  @IsOptional() @Id() orderId?: string;
  @ListOf(QuotedItem) items!: QuotedItem[];
  /** The part of the amount that is the shipping fee. */
  @Amount() shipping!: number;
  /** Taken off the items and shipping, because it was already refunded outside Redress. */
  @IsOptional() @Amount() deducted?: number;
  /** What goes back to the payment. Only with a `remedy` may it be 0. */
  @Amount() amount!: number;
  @Currency() currency!: string;
  @Flag() returnRequired!: boolean;
  @IsOptional() @Nested(LateDelivery) late?: LateDelivery;
  @IsOptional() @Nested(Duplication) duplication?: Duplication;
  @Timestamp() expiresAt!: string;
  @IsOptional() @Amount() @V2Field() credit?: number;
  /** What the customer owes for a dearer exchange or edit. The shop collects it. */
  @IsOptional() @Amount() @V2Field() balanceDue?: number;
  /** What is shipped, or what an edit adds, each at what it costs the customer. */
  @IsOptional() @ListOf(QuotedItem) @V2Field() sends?: QuotedItem[];
  /** A keyed digest binds the quote to its address, which is sealed with its key. */
  @IsOptional() @Id() @V2Field() addressDigest?: string;
  /** The goods came back under an earlier quote, which made nothing good. */
  @IsOptional() @Flag() @V2Field() alreadyReturned?: boolean;
}

/** A quote as shown to the customer. */
export class Offer extends OfferDetails {
  /** A refund or a cancellation has none. `remedyOf` names them all. */
  @IsOptional() @OneOf(SHOP_REMEDIES) @V2Field() remedy?: (typeof SHOP_REMEDIES)[number];
}

export const REMEDY_KINDS = ['refund', 'cancellation', ...SHOP_REMEDIES] as const;

/** An offer of any remedy, as other systems see it. It may hold an address, so no event stores it. */
export class RemedyOffer extends OfferDetails {
  @OneOf(REMEDY_KINDS) remedy!: (typeof REMEDY_KINDS)[number];
  /** A digest of all that was shown, which consent repeats. */
  @Id() terms!: string;
  @IsOptional() @Nested(Address) address?: Address;
}

export class Quote extends Offer {
  @Count(1) rulebookVersion!: number;
  @Flag() needsConsent!: boolean;
  /** Why a manager must grant it first: some of `EXCEPTION_GROUNDS`, or none. */
  @Ids(20) exceptionFor!: string[];
  @ListOf(QuotedRefund) @V2WhenEmpty() refunds!: QuotedRefund[];
  /** The other remedies that the customer may pick, where they stated no wish. They are no part of the terms. */
  @IsOptional() @SomeOf(WISHES) alternatives?: Wish[];
  /** The quote that was consented to, where this one is for a part of its return that has arrived. */
  @IsOptional() @Id() @V2Field() partOf?: string;
}

export class OrderTotal {
  @Id() orderId!: string;
  @Amount() total!: number;
}

/** What Policy knew when it decided. With a rulebook and a time, it gives the same decision again. */
export class Facts {
  @IsOptional() @Nested(Order) order?: Order;
  @ListOf(Charge) charges!: Charge[];
  /** For a duplicate charge: the orders that the charges pay for. */
  @IsOptional() @ListOf(OrderTotal) orderTotals?: OrderTotal[];
  /** For a duplicate charge: how many charges were searched for repeats. */
  @IsOptional() @Count() chargesSearched?: number;
  /** For a late delivery: the customer's others. */
  @IsOptional() @ListOf(LateDelivery) otherLateDeliveries?: LateDelivery[];
  /** Under a daily cap: what the whole shop has committed today, by currency. */
  @IsOptional() @AmountPerCurrency() committedToday?: AmountByCurrency;
  /** The variants that the claim names, and for each of the order's products another that is in stock. */
  @IsOptional() @ListOf(Variant) variants?: Variant[];
  /** The order's units that came back under quotes which made nothing good. */
  @IsOptional() @ListOf(Units) returned?: Units[];
  /** The quotes of the order's shop actions that Policy does not remember, as after a restore. */
  @IsOptional() @Ids(1000) unknownQuoteIds?: string[];
}

/** A charge that Payments looks at before paying, with the outside refunds that the quote allowed for. */
export class KnownCharge {
  @Id() paymentId!: string;
  @Ids(1000) outsideRefundIds!: string[];
  /** The refunds of Redress's own that Policy had committed to. */
  @IsOptional() @Ids(1000) refundIds?: string[];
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
  'not_changeable',
  'final_sale',
  'out_of_stock',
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
  'already_remedied',
  'remedy_not_offered',
  'items_not_named',
  'variant_unknown',
  'edit_unclear',
  'edit_under_way',
  'address_missing',
  'over_staff_limit',
  'more_than_left',
] as const;

export type FinalDenialCode = (typeof FINAL_DENIALS)[number];
export type DenialCode = FinalDenialCode | (typeof REFERRALS)[number];

export const isFinalDenial = (code: DenialCode): code is FinalDenialCode =>
  FINAL_DENIALS.some((final) => final === code);

/** Policy's coded "no". */
export class Denial {
  @OpenEnum([...FINAL_DENIALS, ...REFERRALS], 'no_rule') code!: DenialCode;
  @OneOfReasons() reason!: Reason;
  @IsOptional() @Id() orderId?: string;
  @IsOptional() @Count() windowDays?: number;
  /** What was asked for, where that was no refund. */
  @IsOptional() @OneOf(WISHES) wants?: Wish;
}

export function offerOf({
  rulebookVersion,
  needsConsent,
  exceptionFor,
  refunds,
  alternatives,
  partOf,
  ...offer
}: Quote): Offer {
  return offer;
}
