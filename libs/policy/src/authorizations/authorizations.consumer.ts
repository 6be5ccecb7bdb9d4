import { Controller } from '@nestjs/common';
import type { CancellationRefused, OrderCancelled, RefundFailed, ReturnReceived } from '@redress/contracts';
import { OnEvent, type Message } from '@redress/messaging';
import { Remedies } from '../remedies/remedies.store';
import { afterCancellation, authorizeOnReturn, releaseRefund } from './authorize';

@Controller()
export class AuthorizationsConsumer {
  constructor(private readonly remedies: Remedies) {}

  @OnEvent('orders', 'ReturnReceived')
  async returned({ customerId, data, cause }: Message<ReturnReceived>): Promise<void> {
    await this.remedies.decide(customerId, cause, (remedies) => authorizeOnReturn(remedies, data));
  }

  @OnEvent('orders', 'OrderCancelled')
  async cancelled({ customerId, data, cause }: Message<OrderCancelled>): Promise<void> {
    await this.remedies.decide(customerId, cause, (remedies) =>
      afterCancellation(remedies, data, 'cancelled'),
    );
  }

  @OnEvent('orders', 'CancellationRefused')
  async notCancelled({ customerId, data, cause }: Message<CancellationRefused>): Promise<void> {
    await this.remedies.decide(customerId, cause, (remedies) => afterCancellation(remedies, data, 'refused'));
  }

  @OnEvent('payments', 'RefundFailed')
  async failed({ customerId, data, cause }: Message<RefundFailed>): Promise<void> {
    await this.remedies.decide(customerId, cause, (remedies) => releaseRefund(remedies, data));
  }
}
