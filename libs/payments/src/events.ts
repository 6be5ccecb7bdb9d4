import {
  CATALOGS,
  Capture,
  Count,
  Id,
  KnownCharge,
  ListOf,
  Nested,
  OfCase,
  OfRefund,
  OneOf,
  Timestamp,
  Words,
  type Catalog,
  type EventOf,
} from '@redress/contracts';
import { IsOptional } from 'class-validator';

export class ChargeRecorded {
  @Nested(Capture) capture!: Capture;
  @Id() descriptionDigest!: string;
  /** The description. */
  @IsOptional() @Nested(Words) personal?: Words;
}

/** What the gateway shows of an outside refund. One that only an import reported has no such event. */
export class OutsideRefundSeen {
  @Id() gatewayId!: string;
  @OneOf(['pending', 'succeeded']) status!: 'pending' | 'succeeded';
  @Timestamp() createdAt!: string;
  /** Redress made it under this id, and a restored ledger has forgotten that. */
  @IsOptional() @Id() refundId?: string;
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

/** Either hold, where the customer needs no notice: they have had one, or an earlier attempt may have paid. */
export class AttemptHeld extends RefundAttempted {
  @IsOptional() @Id() cause?: string;
}

export const paymentsEvents = {
  ...CATALOGS.payments,
  privateEvents: {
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
