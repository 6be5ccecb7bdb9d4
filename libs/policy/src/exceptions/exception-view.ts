import type { ExceptionView } from '@redress/api';
import { remedyOf, worthOf } from '@redress/contracts';
import type { RemediesState } from '../remedies/remedies';
import { exceptionIdOf, type Exception } from './exception';

const MAX_REFUSALS_SHOWN = 5;

export function viewOf(
  { customerId, exceptions, refused }: RemediesState,
  { facts, blocked, ...exception }: Exception,
): ExceptionView {
  const { orderId, reason, amount, currency, exceptionFor } = exception.quote;
  const refusals = (refused.get(orderId ?? '') ?? [])
    .filter((quoteId) => quoteId !== exception.quote.id)
    .slice(-MAX_REFUSALS_SHOWN)
    .flatMap((quoteId) => exceptions.get(exceptionIdOf(quoteId))?.decision ?? []);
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
    refusals: refusals.length > 0 ? refusals : undefined,
  };
}
