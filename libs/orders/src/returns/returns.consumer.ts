import { Controller } from '@nestjs/common';
import {
  RETURN_ARRIVED,
  type QuoteVoided,
  type ReturnApproved,
  type ReturnArrived,
} from '@redress/contracts';
import { OnEvent, OnInbound, type Inbound, type Message } from '@redress/messaging';
import { Orders } from '../orders/orders.store';
import { cancelReturn, receiveReturn, requestReturn } from './returns';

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

  @OnInbound(RETURN_ARRIVED)
  async arrived({ data: { orderId, ...receipt }, cause }: Inbound<ReturnArrived>): Promise<void> {
    await this.orders.decide(orderId, cause, (order) => receiveReturn(order, receipt));
  }
}
