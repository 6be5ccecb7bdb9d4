import { Controller } from '@nestjs/common';
import {
  type CancellationRefused,
  type OrderCancelled,
  type RefundFailed,
  type ReturnPartReceived,
  type ReturnReceived,
  type ShopActionEnded,
} from '@redress/contracts';
import { OnEvent, type Message } from '@redress/messaging';
import { receivePart, receiveReturn } from '../plans/returns';
import { noteShopAction } from '../plans/shop-answers';
import { endStep } from '../plans/steps';
import { Remedies } from '../remedies/remedies.store';
import { releaseRefund } from './authorize';

@Controller()
export class AuthorizationsConsumer {
  constructor(private readonly remedies: Remedies) {}

  @OnEvent('orders', 'ReturnReceived')
  async returned({ customerId, data, cause }: Message<ReturnReceived>): Promise<void> {
    await this.remedies.decide(customerId, cause, (remedies) => receiveReturn(remedies, data));
  }

  @OnEvent('orders', 'ReturnPartReceived')
  async returnedInPart({ customerId, data, cause }: Message<ReturnPartReceived>): Promise<void> {
    await this.remedies.decide(customerId, cause, (remedies) => receivePart(remedies, data));
  }

  @OnEvent('orders', 'ShopActionEnded')
  async shopActionEnded({ customerId, data, cause }: Message<ShopActionEnded>): Promise<void> {
    await this.remedies.decide(customerId, cause, (remedies) => noteShopAction(remedies, data));
  }

  @OnEvent('orders', 'OrderCancelled')
  async cancelled({ customerId, data, cause }: Message<OrderCancelled>): Promise<void> {
    await this.remedies.decide(customerId, cause, (remedies) => endStep(remedies, data, 'OrderCancelled'));
  }

  @OnEvent('orders', 'CancellationRefused')
  async notCancelled({ customerId, data, cause }: Message<CancellationRefused>): Promise<void> {
    await this.remedies.decide(customerId, cause, (remedies) =>
      endStep(remedies, data, 'CancellationRefused'),
    );
  }

  @OnEvent('payments', 'RefundFailed')
  async failed({ customerId, data, cause }: Message<RefundFailed>): Promise<void> {
    await this.remedies.decide(customerId, cause, (remedies) => releaseRefund(remedies, data));
  }
}
