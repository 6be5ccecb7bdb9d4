import type { VoidCause } from '@redress/contracts';
import type { PolicyEvent } from '../events';
import type { Remedy } from '../remedies/remedy';

export function voided({ caseId, quote, stage }: Remedy, cause: VoidCause): PolicyEvent {
  const returnOfOrderId = stage === 'awaiting_return' ? quote.orderId : undefined;
  return { type: 'QuoteVoided', data: { caseId, quoteId: quote.id, cause, returnOfOrderId } };
}
