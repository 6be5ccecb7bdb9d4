import type { Catalog, EventOf } from '../catalog';
import { Capture, OutsideRefund, Refund } from '../records/charge';
import { REASONS, type Reason } from '../records/claim';
import { Words } from '../records/customer';
import { KnownCharge } from '../records/quote';
import { Count, Flag, Id, ListOf, Nested, OneOf, Optional, Text, Timestamp } from '../schema/fields';
import { OfCase, OfQuote } from './of-case';
import { LogWentBack } from './rollback';

export class ChargeRecorded {
  @Nested(Capture) capture!: Capture;
  @Id() descriptionDigest!: string;
  /** The description. */
  @Optional() @Nested(Words) personal?: Words;
}

export class OutsideRefundBooked extends OutsideRefund {
  @Optional() @Id() orderId?: string;
}

/** An outside refund no longer counts: it failed after it was booked, or turned out to be Redress's own. */
export class OutsideRefundReversed extends OutsideRefundBooked {
  /** The refund of Redress's that takes its place in the ledger. */
  @Optional() @Id() adoptedAs?: string;
}

/** What the gateway shows of an outside refund. One that only an import reported has no such event. */
export class OutsideRefundSeen {
  @Id() gatewayId!: string;
  @OneOf(['pending', 'succeeded']) status!: 'pending' | 'succeeded';
  @Timestamp() createdAt!: string;
  /** Redress made it under this id, and a restored ledger has forgotten that. */
  @Optional() @Id() refundId?: string;
}

export class ChargeDisputed {}

/** The gateway says that something about the charge has changed. */
export class CheckPrompted {
  /** The type of the gateway's event. */
  @Id() by!: string;
}

/** The gateway's books were read, and whatever had changed is recorded with this. */
export class ChargeChecked {
  /** How many prompts the charge had had when the reading began. */
  @Count() prompts!: number;
}

export class OfRefund extends OfQuote {
  @OneOf(REASONS) reason!: Reason;
  /** As it stands after this event. */
  @Nested(Refund) refund!: Refund;
}

/** The intent: durable, with its idempotency key, before the gateway hears of it. */
export class RefundRequested extends OfRefund {
  @ListOf(KnownCharge) knownCharges!: KnownCharge[];
}

/** Written before each call, so that a crash during the call leaves a trace. */
export class RefundAttempted extends OfCase {
  @Id() refundId!: string;
}

/** The gateway turned the attempt away without acting on it. */
export class RefundDeferred extends RefundAttempted {}

/** Payments are stopped. The refund stays `requested`, and is made when they resume. */
export class RefundHeld extends OfRefund {}

/** The gateway keeps the refund from being sent. It stays `requested`, and is made once that is put right. */
export class RefundObstructed extends OfRefund {
  /** `key_refused` or `payment_not_found`. */
  @Id() cause!: string;
}

/** Either hold, where the customer needs no notice: they have had one, or an earlier attempt may have paid. */
export class AttemptHeld extends RefundAttempted {
  @Optional() @Id() cause?: string;
}

export class RefundUnconfirmed extends OfRefund {}

export class RefundAccepted extends OfRefund {
  /** Such as "5 to 10 business days". */
  @Text(200) settlementTime!: string;
  /** No real money moved. */
  @Flag() sandbox!: boolean;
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

export const paymentsEvents = {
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
  kept: {
    ChargeRecorded,
    ChargeDisputed,
    CheckPrompted,
    ChargeChecked,
    OutsideRefundSeen,
    RefundRequested,
    RefundAttempted,
    RefundDeferred,
    AttemptHeld,
  },
} satisfies Catalog;

export type PaymentsEvent = EventOf<typeof paymentsEvents>;
