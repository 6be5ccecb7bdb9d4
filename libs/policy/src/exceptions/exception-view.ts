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
  Optional,
  Quote,
  REASONS,
  Text,
  Timestamp,
  type Reason,
} from '@redress/contracts';
import { EXCEPTION_STATUSES, type Exception, type ExceptionStatus } from './exception';

class DecisionView {
  @Text() by!: string;
  @Timestamp() at!: string;
  @Optional() @Text() note?: string;
}

export class ExceptionView {
  @Id() id!: string;
  @Id() caseId!: string;
  @Id() customerId!: string;
  @Optional() @Id() orderId?: string;
  @OneOf(REASONS) reason!: Reason;
  @Amount() amount!: number;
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
  @Optional() @Nested(Briefing) briefing?: Briefing;
  @Optional() @Nested(DecisionView) decision?: DecisionView;
  @Ids(1000) blockedAttempts!: string[];
}

export function viewOf(customerId: string, { facts, blocked, ...exception }: Exception): ExceptionView {
  const { orderId, reason, amount, currency, exceptionFor } = exception.quote;
  return {
    ...exception,
    customerId,
    orderId,
    reason,
    amount,
    currency,
    grounds: exceptionFor,
    evidence: facts,
    blockedAttempts: [...blocked],
  };
}
