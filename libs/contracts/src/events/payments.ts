import { IsOptional } from 'class-validator';
import type { PublishedCatalog } from '../catalog';
import { OutsideRefund, Refund } from '../records/charge';
import { OneOfReasons, type Reason } from '../records/claim';
import { Flag, Id, Nested, Text } from '../schema/fields';
import { OfQuote } from './of-case';
import { LogWentBack } from './rollback';

export class OutsideRefundBooked extends OutsideRefund {
  @IsOptional() @Id() orderId?: string;
}

/** An outside refund no longer counts: it failed after it was booked, or turned out to be Redress's own. */
export class OutsideRefundReversed extends OutsideRefundBooked {
  /** The refund of Redress's that takes its place in the ledger. */
  @IsOptional() @Id() adoptedAs?: string;
}

export class OfRefund extends OfQuote {
  @OneOfReasons() reason!: Reason;
  /** The refund as it stands after this event. */
  @Nested(Refund) refund!: Refund;
}

/** Payments are stopped. The refund stays `requested`, and is made when they resume. */
export class RefundHeld extends OfRefund {}

/** The refund cannot be sent. It stays `requested`, and is made once that is put right, or once staff have paid it. */
export class RefundObstructed extends OfRefund {
  /** `key_refused`, `payment_not_found` or `manual`. */
  @Id() cause!: string;
}

export class RefundUnconfirmed extends OfRefund {}

export class RefundAccepted extends OfRefund {
  /** Words such as "5 to 10 business days". */
  @Text(200) settlementTime!: string;
  /** No real money moved. */
  @Flag() sandbox!: boolean;
  /** Staff paid it, and the refund's `gatewayId` is the reference that they gave. */
  @IsOptional() @Flag() byHand?: boolean;
}

/** A refund that was accepted as `pending` has succeeded. */
export class RefundSettled extends OfRefund {}

/** An accepted refund waits for what `refund.waitsFor` says. It is `pending`, even if it had succeeded. */
export class RefundDelayed extends OfRefund {}

/** The wait is over, and the refund is on its way again. */
export class RefundResumed extends RefundAccepted {}

/** Confirmed: no money left for this refund, or it came back. */
export class RefundFailed extends OfRefund {
  @Id() cause!: string;
}

/** Whether money left cannot be settled by code. Nothing is sent again, and the entitlement stays taken. */
export class RefundEscalated extends RefundFailed {}

export const publishedByPayments = {
  service: 'payments',
  published: {
    RefundHeld,
    RefundObstructed,
    RefundUnconfirmed,
    RefundAccepted,
    RefundSettled,
    RefundDelayed,
    RefundResumed,
    RefundFailed,
    RefundEscalated,
    OutsideRefundBooked,
    OutsideRefundReversed,
    LogWentBack,
  },
  upcasters: {},
} satisfies PublishedCatalog;
