import { Controller } from '@nestjs/common';
import type {
  ExceptionRequested,
  OfferDrafted,
  OfferReleased,
  OrderCancelled,
  QuoteVoided,
  RefundAuthorized,
} from '@redress/contracts';
import { OnEvent, type Message } from '@redress/messaging';
import { Cases } from '../cases/cases.store';
import { confirmCancellation, noteAuthorization } from './offers';
import { awaitException, draftOffer, showOffer } from './proposals';
import { closeOffer } from './voiding';

@Controller()
export class OffersConsumer {
  constructor(private readonly cases: Cases) {}

  @OnEvent('policy', 'OfferReleased')
  released(message: Message<OfferReleased>): Promise<void> {
    return this.cases.hear(message, showOffer);
  }

  @OnEvent('policy', 'ExceptionRequested')
  exceptionRequested(message: Message<ExceptionRequested>): Promise<void> {
    return this.cases.hear(message, awaitException);
  }

  @OnEvent('policy', 'OfferDrafted')
  drafted(message: Message<OfferDrafted>): Promise<void> {
    return this.cases.hear(message, draftOffer);
  }

  @OnEvent('policy', 'QuoteVoided')
  voided(message: Message<QuoteVoided>): Promise<void> {
    return this.cases.hear(message, closeOffer);
  }

  @OnEvent('policy', 'RefundAuthorized')
  authorized(message: Message<RefundAuthorized>): Promise<void> {
    return this.cases.hear(message, noteAuthorization);
  }

  @OnEvent('orders', 'OrderCancelled')
  cancelled(message: Message<OrderCancelled>): Promise<void> {
    return this.cases.hear(message, confirmCancellation);
  }
}
