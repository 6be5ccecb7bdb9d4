import { Controller } from '@nestjs/common';
import type { RefundFailed, ReturnReceived } from '@redress/contracts';
import { OnEvent, type Message } from '@redress/messaging';
import { RemediesStore } from '../remedies/remedies.store';
import { authorizeOnReturn, releaseRefund } from './authorize';

@Controller()
export class AuthorizationsConsumer {
  constructor(private readonly remedies: RemediesStore) {}

  @OnEvent('orders', 'ReturnReceived')
  async returned({ customerId, data, cause }: Message<ReturnReceived>): Promise<void> {
    await this.remedies.decide(customerId, cause, (remedies) => authorizeOnReturn(remedies, data));
  }

  @OnEvent('payments', 'RefundFailed')
  async failed({ customerId, data, cause }: Message<RefundFailed>): Promise<void> {
    await this.remedies.decide(customerId, cause, (remedies) => releaseRefund(remedies, data));
  }
}
