import { Controller } from '@nestjs/common';
import type {
  RefundAccepted,
  RefundDelayed,
  RefundEscalated,
  RefundFailed,
  RefundHeld,
  RefundObstructed,
  RefundResumed,
  RefundSettled,
  RefundUnconfirmed,
} from '@redress/contracts';
import { OnEvent, type Message } from '@redress/messaging';
import { Cases } from '../cases/cases.store';
import {
  noteSettlement,
  reportDelay,
  reportEscalation,
  reportFailure,
  reportHold,
  reportObstruction,
  reportUnconfirmed,
  sendReceipt,
} from './receipts';

@Controller()
export class ReceiptsConsumer {
  constructor(private readonly cases: Cases) {}

  @OnEvent('payments', 'RefundAccepted')
  accepted(message: Message<RefundAccepted>): Promise<void> {
    return this.cases.hear(message, sendReceipt);
  }

  @OnEvent('payments', 'RefundSettled')
  settled(message: Message<RefundSettled>): Promise<void> {
    return this.cases.hear(message, noteSettlement);
  }

  @OnEvent('payments', 'RefundDelayed')
  delayed(message: Message<RefundDelayed>): Promise<void> {
    return this.cases.hear(message, reportDelay);
  }

  @OnEvent('payments', 'RefundResumed')
  resumed(message: Message<RefundResumed>): Promise<void> {
    return this.cases.hear(message, sendReceipt);
  }

  @OnEvent('payments', 'RefundHeld')
  held(message: Message<RefundHeld>): Promise<void> {
    return this.cases.hear(message, reportHold);
  }

  @OnEvent('payments', 'RefundObstructed')
  obstructed(message: Message<RefundObstructed>): Promise<void> {
    return this.cases.hear(message, reportObstruction);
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
