import { Controller } from '@nestjs/common';
import type {
  OutsideRefundBooked,
  OutsideRefundReversed,
  RefundAccepted,
  RefundFailed,
} from '@redress/contracts';
import { OnEvent, type Message } from '@redress/messaging';
import { Orders } from '../orders/orders.store';
import { applyRefund, reverseRefund } from './refunds';

@Controller()
export class RefundsConsumer {
  constructor(private readonly orders: Orders) {}

  @OnEvent('payments', 'RefundAccepted')
  async accepted({ data: { quoteId, refund }, cause }: Message<RefundAccepted>): Promise<void> {
    if (refund.orderId === undefined) return;
    await this.orders.decide(refund.orderId, cause, (order) =>
      applyRefund(order, { quoteId, refundId: refund.id, amount: refund.amount }),
    );
  }

  @OnEvent('payments', 'RefundFailed')
  async failed({ data: { refund }, cause }: Message<RefundFailed>): Promise<void> {
    // A refund that the gateway never accepted leaves the order untouched.
    if (refund.orderId === undefined || refund.gatewayId === undefined) return;
    await this.orders.decide(refund.orderId, cause, (order) => reverseRefund(order, refund.id));
  }

  @OnEvent('payments', 'OutsideRefundBooked')
  async bookedOutside({
    data: { orderId, gatewayId, amount },
    cause,
  }: Message<OutsideRefundBooked>): Promise<void> {
    if (orderId === undefined) return;
    await this.orders.decide(orderId, cause, (order) => applyRefund(order, { refundId: gatewayId, amount }));
  }

  @OnEvent('payments', 'OutsideRefundReversed')
  async reversedOutside({
    data: { orderId, gatewayId },
    cause,
  }: Message<OutsideRefundReversed>): Promise<void> {
    if (orderId === undefined) return;
    await this.orders.decide(orderId, cause, (order) => reverseRefund(order, gatewayId));
  }
}
