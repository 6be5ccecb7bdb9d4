import { Flag, Id, OneOf, REASONS, Refund, Timestamp, type Reason } from '@redress/contracts/browser';
import { IsOptional } from 'class-validator';
import { PageQuery } from './pages';

/** A refund as staff see it, whoever made it. */
export class LedgerLine extends Refund {
  /** Redress did not make it. Its `id` is then the gateway's, and it has no case or reason. */
  @Flag() outside!: boolean;
  /** The refund waits for payments to resume, or for what `heldBy` names to be put right. */
  @Flag() held!: boolean;
  /** `key_refused` or `payment_not_found`. */
  @IsOptional() @Id() heldBy?: string;
  @IsOptional() @Id() caseId?: string;
  @IsOptional() @OneOf(REASONS) reason?: Reason;
  /** For an outside refund: when the gateway made it, or else when it was imported. */
  @Timestamp() requestedAt!: string;
}

export class RefundsQuery extends PageQuery {
  @IsOptional() @Id() orderId?: string;
}
