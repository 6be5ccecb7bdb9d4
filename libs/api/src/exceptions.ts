import {
  Amount,
  Briefing,
  Currency,
  Facts,
  Flag,
  Id,
  Ids,
  ListOf,
  Nested,
  OneOf,
  OpenEnum,
  Quote,
  REASONS,
  SHOP_REMEDIES,
  Text,
  Timestamp,
  VOID_CAUSES,
  type Reason,
  type RemedyKind,
  type VoidCause,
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
  /** Why it became void before anyone decided it. */
  @IsOptional() @OpenEnum(VOID_CAUSES, 'stale') voidCause?: VoidCause;
  /** The last refusals of other exceptions on its order, oldest first. */
  @IsOptional() @ListOf(DecisionView) refusals?: DecisionView[];
}

export class ExceptionsQuery extends PageQuery {
  @IsOptional() @OneOf(EXCEPTION_STATUSES) status?: ExceptionStatus;
  /** With `customerId`: only the exceptions of this case, in one page. */
  @IsOptional() @Id() caseId?: string;
  @IsOptional() @Id() customerId?: string;
}

export class Verdict {
  @OneOf(['grant', 'refuse']) decision!: 'grant' | 'refuse';
  @Text(undefined, { blank: true }) note!: string;
}
