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
import { Charge } from './charge';
import { REASONS, Units, type Reason } from './claim';
import { Order } from './order';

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

/** A quote as shown to the customer. */
export class Offer {
  @Id() id!: string;
  @OneOf(REASONS) reason!: Reason;
  @Optional() @Id() orderId?: string;
  @ListOf(QuotedItem) items!: QuotedItem[];
  /** The part of the amount that is the shipping fee. */
  @Amount() shipping!: number;
  @Amount() amount!: number;
  @Currency() currency!: string;
  @Flag() returnRequired!: boolean;
  @Timestamp() expiresAt!: string;
}

export class Quote extends Offer {
  @Count(1) rulebookVersion!: number;
  @ListOf(QuotedRefund, { min: 1 }) refunds!: QuotedRefund[];
}

/** What Policy knew when it decided. With a rulebook and a time, it gives the same decision again. */
export class Facts {
  @Optional() @Nested(Order) order?: Order;
  @ListOf(Charge) charges!: Charge[];
}

/** A charge that Payments looks at before paying, with the outside refunds that the quote allowed for. */
export class KnownCharge {
  @Id() paymentId!: string;
  @Ids(1000) outsideRefundIds!: string[];
}

/** Denials that settle a claim. */
const FINAL_DENIALS = ['not_delivered', 'outside_window', 'already_refunded', 'nothing_paid'] as const;

/** Denials where a record is missing or ambiguous, or the rulebook is silent: a person decides. */
const REFERRALS = [
  'no_rule',
  'order_not_found',
  'items_not_in_order',
  'delivery_date_unknown',
  'no_limit_for_currency',
  'payment_missing',
  'refund_limit_reached',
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

export function offerOf({ rulebookVersion, refunds, ...offer }: Quote): Offer {
  return offer;
}
