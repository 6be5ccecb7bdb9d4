import {
  Amount,
  Count,
  Currency,
  GATEWAYS,
  Id,
  ListOf,
  Nested,
  OneOf,
  REFUND_STATUSES,
  Timestamp,
  type GatewayName,
  type RefundStatus,
} from '@redress/contracts/browser';
import { IsOptional } from 'class-validator';

export const DIFFERENCES = [
  'missing_at_gateway',
  'unknown_to_ledger',
  'amount',
  'currency',
  'status',
  'paid_twice',
  'outcome_unknown',
] as const;
export type DifferenceKind = (typeof DIFFERENCES)[number];

/** A refund as one side has it. */
export class Side {
  @Id() id!: string;
  @Amount() amount!: number;
  @Currency() currency!: string;
  @OneOf(REFUND_STATUSES) status!: RefundStatus;
}

export class Difference {
  @OneOf(DIFFERENCES) kind!: DifferenceKind;
  @IsOptional() @Id() paymentId?: string;
  @IsOptional() @Id() orderId?: string;
  @IsOptional() @Nested(Side) ledger?: Side;
  @IsOptional() @Nested(Side) gateway?: Side;
}

/** The total of the refunds that are pending or have succeeded, in minor units. */
export class Total {
  @Currency() currency!: string;
  @Count() ledger!: number;
  @Count() gateway!: number;
}

export class ReportPeriod {
  @Timestamp() from!: string;
  /** The end of the period, which is not included. */
  @Timestamp() to!: string;
}

export class Report extends ReportPeriod {
  @OneOf(GATEWAYS) gateway!: GatewayName;
  @Count() compared!: number;
  @ListOf(Total) totals!: Total[];
  @ListOf(Difference) differences!: Difference[];
}
