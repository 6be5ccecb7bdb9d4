import { Controller } from '@nestjs/common';
import type {
  QuoteSplit,
  ReturnPartReceived,
  ReturnQueried,
  ReturnReceived,
  ReturnRequested,
} from '@redress/contracts';
import { OnEvent, type Message } from '@redress/messaging';
import { Cases } from '../cases/cases.store';
import { awaitReturn, notePart, noteReturn, queryReturn, splitOffer } from './returns';

@Controller()
export class ReturnsConsumer {
  constructor(private readonly cases: Cases) {}

  @OnEvent('orders', 'ReturnRequested')
  requested(message: Message<ReturnRequested>): Promise<void> {
    return this.cases.hear(message, awaitReturn);
  }

  @OnEvent('orders', 'ReturnReceived')
  received(message: Message<ReturnReceived>): Promise<void> {
    return this.cases.hear(message, noteReturn);
  }

  @OnEvent('orders', 'ReturnPartReceived')
  partReceived(message: Message<ReturnPartReceived>): Promise<void> {
    return this.cases.hear(message, notePart);
  }

  @OnEvent('orders', 'ReturnQueried')
  queried(message: Message<ReturnQueried>): Promise<void> {
    return this.cases.hear(message, queryReturn);
  }

  @OnEvent('policy', 'QuoteSplit')
  split(message: Message<QuoteSplit>): Promise<void> {
    return this.cases.hear(message, splitOffer);
  }
}
