import { Controller } from '@nestjs/common';
import type { RefundAccepted, RefundEscalated, RefundFailed, RefundUnconfirmed } from '@redress/contracts';
import { OnEvent, type Message } from '@redress/messaging';
import { Cases } from '../cases/cases.store';
import { reportEscalation, reportFailure, reportUnconfirmed, sendReceipt } from './receipts';

@Controller()
export class ReceiptsConsumer {
  constructor(private readonly cases: Cases) {}

  @OnEvent('payments', 'RefundAccepted')
  accepted(message: Message<RefundAccepted>): Promise<void> {
    return this.cases.hear(message, sendReceipt);
  }

  @OnEvent('payments', 'RefundUnconfirmed')
  unconfirmed(message: Message<RefundUnconfirmed>): Promise<void> {
    return this.cases.hear(message, reportUnconfirmed);
  }

  @OnEvent('payments', 'RefundFailed')
  failed(message: Message<RefundFailed>): Promise<void> {
    return this.cases.hear(message, reportFailure);
  }

  @OnEvent('payments', 'RefundEscalated')
  escalated(message: Message<RefundEscalated>): Promise<void> {
    return this.cases.hear(message, reportEscalation);
  }
}
