import { Controller } from '@nestjs/common';
import type { QuoteRequested, RefundProposed } from '@redress/contracts';
import { OnEvent, type Message } from '@redress/messaging';
import { RemediesStore } from '../remedies/remedies.store';
import { receiveClaim, releaseOffer } from './quoting';

@Controller()
export class QuotesConsumer {
  constructor(private readonly remedies: RemediesStore) {}

  @OnEvent('agent', 'QuoteRequested')
  async requested({ customerId, data, cause }: Message<QuoteRequested>): Promise<void> {
    await this.remedies.decide(customerId, cause, () => receiveClaim(data));
  }

  @OnEvent('agent', 'RefundProposed')
  async proposed({ customerId, data, cause }: Message<RefundProposed>): Promise<void> {
    await this.remedies.decide(customerId, cause, (remedies) => releaseOffer(remedies, data));
  }
}
