import { Controller } from '@nestjs/common';
import type {
  ClaimDenied,
  ExceptionEscalated,
  QuoteIssued,
  RecurrenceFound,
  ReviewRequested,
} from '@redress/contracts';
import { OnEvent, type Message } from '@redress/messaging';
import { Cases } from '../cases/cases.store';
import { escalate, reportRecurrence, requestReview } from './side-tickets';
import { noteRuling } from './staff-actions';

@Controller()
export class TicketsConsumer {
  constructor(private readonly cases: Cases) {}

  @OnEvent('policy', 'RecurrenceFound')
  recurrence(message: Message<RecurrenceFound>): Promise<void> {
    return this.cases.hear(message, reportRecurrence);
  }

  @OnEvent('agent', 'ReviewRequested')
  review(message: Message<ReviewRequested>): Promise<void> {
    return this.cases.hear(message, requestReview);
  }

  @OnEvent('policy', 'ExceptionEscalated')
  escalated(message: Message<ExceptionEscalated>): Promise<void> {
    return this.cases.hear(message, escalate);
  }

  @OnEvent('policy', 'QuoteIssued')
  quoted(message: Message<QuoteIssued>): Promise<void> {
    return this.cases.hear(message, (state, { caseId, claimId, quote }) =>
      noteRuling(state, { caseId, claimId, quoteId: quote.id }),
    );
  }

  @OnEvent('policy', 'ClaimDenied')
  denied(message: Message<ClaimDenied>): Promise<void> {
    return this.cases.hear(message, (state, { caseId, claimId, denial }) =>
      noteRuling(state, { caseId, claimId, denial }),
    );
  }
}
