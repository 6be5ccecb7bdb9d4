import { Controller } from '@nestjs/common';
import type { RefundAccepted, RefundFailed } from '@redress/contracts';
import { OnEvent, type Message } from '@redress/messaging';
import { Orders } from '../orders/orders.store';
import { applyRefund, reverseRefund } from './refunds';

@Controller()
export class RefundsConsumer {
  constructor(private readonly orders: Orders) {}

  @OnEvent('payments', 'RefundAccepted')
  async accepted({ data, cause }: Message<RefundAccepted>): Promise<void> {
    if (data.refund.orderId === undefined) return;
    await this.orders.decide(data.refund.orderId, cause, (order) => applyRefund(order, data));
  }

  @OnEvent('payments', 'RefundFailed')
  async failed({ data, cause }: Message<RefundFailed>): Promise<void> {
    if (data.refund.orderId === undefined) return;
    await this.orders.decide(data.refund.orderId, cause, (order) => reverseRefund(order, data));
  }
}
