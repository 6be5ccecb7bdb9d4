import { Controller } from '@nestjs/common';
import type {
  OfferReleased,
  QuoteVoided,
  RefundAuthorized,
  ReturnReceived,
  ReturnRequested,
} from '@redress/contracts';
import { OnEvent, type Message } from '@redress/messaging';
import { Cases } from '../cases/cases.store';
import { awaitReturn, closeOffer, noteAuthorization, noteReturn, showOffer } from './offers';

@Controller()
export class OffersConsumer {
  constructor(private readonly cases: Cases) {}

  @OnEvent('policy', 'OfferReleased')
  released(message: Message<OfferReleased>): Promise<void> {
    return this.cases.hear(message, showOffer);
  }

  @OnEvent('policy', 'QuoteVoided')
  voided(message: Message<QuoteVoided>): Promise<void> {
    return this.cases.hear(message, closeOffer);
  }

  @OnEvent('policy', 'RefundAuthorized')
  authorized(message: Message<RefundAuthorized>): Promise<void> {
    return this.cases.hear(message, noteAuthorization);
  }

  @OnEvent('orders', 'ReturnRequested')
  returnRequested(message: Message<ReturnRequested>): Promise<void> {
    return this.cases.hear(message, awaitReturn);
  }

  @OnEvent('orders', 'ReturnReceived')
  returnReceived(message: Message<ReturnReceived>): Promise<void> {
    return this.cases.hear(message, noteReturn);
  }
}
