import { Controller } from '@nestjs/common';
import type { CancellationApproved } from '@redress/contracts';
import { OnEvent, type Message } from '@redress/messaging';
import { Orders } from '../orders/orders.store';
import { cancelOrder } from './cancellations';

@Controller()
export class CancellationsConsumer {
  constructor(private readonly orders: Orders) {}

  @OnEvent('policy', 'CancellationApproved')
  async approved({ data, cause }: Message<CancellationApproved>): Promise<void> {
    await this.orders.decide(data.orderId, cause, (order, now) => cancelOrder(order, data, now));
  }
}
