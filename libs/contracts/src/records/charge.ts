import { IsOptional } from 'class-validator';
import { Amount, Count, Currency, Flag, Id, ListOf, OneOf, Text, Timestamp } from '../schema/fields';

export const REFUND_STATUSES = ['requested', 'unknown', 'pending', 'succeeded', 'failed'] as const;
export type RefundStatus = (typeof REFUND_STATUSES)[number];

export const REFUND_WAITS = ['customer', 'balance'] as const;
export type RefundWait = (typeof REFUND_WAITS)[number];

/** What holds up a refund that no gateway of Redress's can pay: staff are to pay it. */
export const BY_HAND = 'manual';

/** The gateway of a payment that is refunded through a connected Shopify shop, whoever took it there. */
export const SHOPIFY = 'shopify';

/** The gateways that Redress pays through by itself. */
export const GATEWAYS = ['sandbox', 'stripe', SHOPIFY] as const;
export type GatewayName = (typeof GATEWAYS)[number];

export class Capture {
  @Id() customerId!: string;
  @IsOptional() @Id() orderId?: string;
  @Amount() amount!: number;
  @Currency() currency!: string;
  @Timestamp() capturedAt!: string;
  /** Who holds the money: `stripe`, `shopify`, or any other name, such as `paypal`, whose refunds staff pay by hand. */
  @IsOptional() @Id() gateway?: string;
  /** The shop's own id for the payment, which the gateway's record of it repeats. */
  @IsOptional() @Id() reference?: string;
  /** The gateway lists the uncaptured rest of the authorization as a refund under this id. No money went back. */
  @IsOptional() @Id() releaseId?: string;
}

/** A charge as the shop states it. */
export class ChargeFacts extends Capture {
  @Text(1000, { blank: true }) description!: string;
}

/** One payment back to one charge. */
export class Refund {
  @Id() id!: string;
  @IsOptional() @Id() orderId?: string;
  @Id() paymentId!: string;
  @Amount() amount!: number;
  @Currency() currency!: string;
  @OneOf(REFUND_STATUSES) status!: RefundStatus;
  /** The id is set once the gateway has accepted. */
  @IsOptional() @Id() gatewayId?: string;
  /** This is set while a `pending` refund cannot go on without the customer's bank details, or more in the shop's balance. */
  @IsOptional() @OneOf(REFUND_WAITS) waitsFor?: RefundWait;
  /** How often a wait has begun or ended. A wait can set the status back, so the higher count is the later news. */
  @IsOptional() @Count() waitChanges?: number;
}

/** A refund that Redress did not make: one from the gateway's dashboard, or from before an import. */
export class OutsideRefund {
  @Id() gatewayId!: string;
  @Amount() amount!: number;
}

/** A charge as the shop states it, with what has gone back so far. What Redress already knows counts once. */
export class StatedCharge extends ChargeFacts {
  /** The refunds that have not failed, under the gateway's ids. */
  @IsOptional() @ListOf(OutsideRefund, { max: 100 }) refunds?: OutsideRefund[];
  /** The sum of all its refunds, whoever made them, listed or not. */
  @IsOptional() @Amount() refunded?: number;
}

/** A recorded charge, with the sum of its refunds that have not failed. */
export class Payment extends ChargeFacts {
  @Id() id!: string;
  @Amount() refunded!: number;
}

/** A charge as Redress knows it. */
export class Charge extends Capture {
  @Id() id!: string;
  /** Stands in for the description, which may name a person, wherever charges are compared. */
  @Id() descriptionDigest!: string;
  /** The customer has gone to their bank about it. */
  @IsOptional() @Flag() disputed?: boolean;
  @ListOf(Refund) refunds!: Refund[];
  /** The outside refunds that have not failed. */
  @ListOf(OutsideRefund) outsideRefunds!: OutsideRefund[];
}
