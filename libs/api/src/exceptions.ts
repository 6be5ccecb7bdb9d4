import {
  Amount,
  Briefing,
  Currency,
  Facts,
  Flag,
  Id,
  Ids,
  Nested,
  OneOf,
  Quote,
  REASONS,
  SHOP_REMEDIES,
  Text,
  Timestamp,
  type Reason,
  type RemedyKind,
} from '@redress/contracts/browser';
import { IsOptional } from 'class-validator';
import { PageQuery } from './pages';
import { EXCEPTION_STATUSES, type ExceptionStatus } from './statuses';

export class DecisionView {
  @Text() by!: string;
  @Timestamp() at!: string;
  @IsOptional() @Text() note?: string;
}

export class ExceptionView {
  @Id() id!: string;
  @Id() caseId!: string;
  @Id() customerId!: string;
  @IsOptional() @Id() orderId?: string;
  @OneOf(REASONS) reason!: Reason;
  /** What goes back to the payment. */
  @Amount() amount!: number;
  @IsOptional() @OneOf(['refund', 'cancellation', ...SHOP_REMEDIES]) remedy?: RemedyKind;
  /** What the remedy counts for towards caps and a manager's limit. */
  @IsOptional() @Amount() worth?: number;
  @Currency() currency!: string;
  @Ids(20) grounds!: string[];
  @OneOf(EXCEPTION_STATUSES) status!: ExceptionStatus;
  @Timestamp() requestedAt!: string;
  @Timestamp() escalatesAt!: string;
  @Timestamp() expiresAt!: string;
  @Flag() escalated!: boolean;
  @Nested(Quote) quote!: Quote;
  /** The records that Policy quoted on. */
  @Nested(Facts) evidence!: Facts;
  @IsOptional() @Nested(Briefing) briefing?: Briefing;
  @IsOptional() @Nested(DecisionView) decision?: DecisionView;
  @Ids(1000) blockedAttempts!: string[];
}

export class ExceptionsQuery extends PageQuery {
  @IsOptional() @OneOf(EXCEPTION_STATUSES) status?: ExceptionStatus;
}

export class Verdict {
  @OneOf(['grant', 'refuse']) decision!: 'grant' | 'refuse';
  @Text(undefined, { blank: true }) note!: string;
}
