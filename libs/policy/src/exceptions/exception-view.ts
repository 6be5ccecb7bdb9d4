import type { ExceptionView } from '@redress/api';
import { remedyOf, worthOf } from '@redress/contracts';
import type { Exception } from './exception';

export function viewOf(customerId: string, { facts, blocked, ...exception }: Exception): ExceptionView {
  const { orderId, reason, amount, currency, exceptionFor } = exception.quote;
  return {
    ...exception,
    customerId,
    orderId,
    reason,
    amount,
    remedy: remedyOf(exception.quote),
    worth: worthOf(exception.quote).amount,
    currency,
    grounds: exceptionFor,
    evidence: facts,
    blockedAttempts: [...blocked],
  };
}
