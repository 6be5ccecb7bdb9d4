import { Controller } from '@nestjs/common';
import type { ConsentGiven, ConsentWithdrawn, OfferDeclined } from '@redress/contracts';
import { OnEvent, type Message } from '@redress/messaging';
import { Remedies } from '../remedies/remedies.store';
import { recordConsent, turnDown } from './consent';

@Controller()
export class ConsentConsumer {
  constructor(private readonly remedies: Remedies) {}

  @OnEvent('customer', 'ConsentGiven')
  async given({ customerId, data, cause }: Message<ConsentGiven>): Promise<void> {
    await this.remedies.decide(customerId, cause, (remedies) => recordConsent(remedies, data));
  }

  @OnEvent('customer', 'OfferDeclined')
  async declined({ customerId, data, cause }: Message<OfferDeclined>): Promise<void> {
    await this.remedies.decide(customerId, cause, (remedies) => turnDown(remedies, data, 'declined'));
  }

  @OnEvent('customer', 'ConsentWithdrawn')
  async withdrawn({ customerId, data, cause }: Message<ConsentWithdrawn>): Promise<void> {
    await this.remedies.decide(customerId, cause, (remedies) => turnDown(remedies, data, 'withdrawn'));
  }
}
