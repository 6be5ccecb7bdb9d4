import { Controller } from '@nestjs/common';
import type { QuoteVoided, ReturnApproved } from '@redress/contracts';
import { OnEvent, type Message } from '@redress/messaging';
import { Orders } from '../orders/orders.store';
import { cancelReturn, requestReturn } from './returns';

@Controller()
export class ReturnsConsumer {
  constructor(private readonly orders: Orders) {}

  @OnEvent('policy', 'ReturnApproved')
  async approved({ data, cause }: Message<ReturnApproved>): Promise<void> {
    await this.orders.decide(data.orderId, cause, (order) => requestReturn(order, data));
  }

  @OnEvent('policy', 'QuoteVoided')
  async voided({ data, cause }: Message<QuoteVoided>): Promise<void> {
    if (data.returnOfOrderId === undefined) return;
    await this.orders.decide(data.returnOfOrderId, cause, (order) => cancelReturn(order, data));
  }
}
