import { Flag, Id, OneOf, REASONS, Refund, Timestamp, type Reason } from '@redress/contracts/browser';
import { IsOptional, Matches } from 'class-validator';
import { PageQuery } from './pages';

/** A refund as staff see it, whoever made it. */
export class LedgerLine extends Refund {
  /** Redress did not make it. Its `id` is then the gateway's, and it has no case or reason. */
  @Flag() outside!: boolean;
  /** The refund waits for payments to resume, or for what `heldBy` names to be put right. */
  @Flag() held!: boolean;
  /** `key_refused`, `payment_not_found`, or `manual` where staff are to pay it. */
  @IsOptional() @Id() heldBy?: string;
  @IsOptional() @Id() caseId?: string;
  @IsOptional() @OneOf(REASONS) reason?: Reason;
  /** For an outside refund: when the gateway made it, or else when it was imported. */
  @Timestamp() requestedAt!: string;
}

export class RefundsQuery extends PageQuery {
  @IsOptional() @Id() orderId?: string;
}

/** A refund that no gateway of Redress's can pay, and that staff pay where the customer paid. */
export class ManualRefund extends Refund {
  @Id() caseId!: string;
  @Id() customerId!: string;
  /** The gateway that the shop named for the payment. */
  @IsOptional() @Id() gateway?: string;
  /** The shop's own id for the payment. */
  @IsOptional() @Id() paymentReference?: string;
  @Timestamp() dueBy!: string;
}

export class ManualPayment {
  /** What the customer can trace the refund by. It is kept in the clear, so it must name nobody. */
  @Id() @Matches(/\S/, { message: 'must not be blank' }) reference!: string;
}
