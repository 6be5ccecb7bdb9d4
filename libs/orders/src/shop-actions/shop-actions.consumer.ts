import { Controller } from '@nestjs/common';
import { SHOP_ACTION_ANSWERED, type ShopActionAnswered, type ShopActionAuthorized } from '@redress/contracts';
import { OnEvent, OnInbound, type Inbound, type Message } from '@redress/messaging';
import { ShopActions } from './shop-actions.store';

@Controller()
export class ShopActionsConsumer {
  constructor(private readonly actions: ShopActions) {}

  @OnEvent('policy', 'ShopActionAuthorized')
  async authorized({ customerId, data, cause }: Message<ShopActionAuthorized>): Promise<void> {
    await this.actions.request({ ...data, customerId }, cause);
  }

  @OnInbound(SHOP_ACTION_ANSWERED)
  async answered({ data: { id, ...result }, cause }: Inbound<ShopActionAnswered>): Promise<void> {
    await this.actions.answer(id, result, cause);
  }
}
