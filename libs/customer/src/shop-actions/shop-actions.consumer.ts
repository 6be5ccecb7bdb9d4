import { Controller } from '@nestjs/common';
import type { OrderSentAnyway, ShopActionEnded, ShopActionRequested } from '@redress/contracts';
import { OnEvent, type Message } from '@redress/messaging';
import { Cases } from '../cases/cases.store';
import { changeAddress } from '../customers/customer';
import { Customers } from '../customers/customers.store';
import { awaitShop, confirmedAddress, endShopAction, reportSentAnyway } from './shop-actions';

@Controller()
export class ShopActionsConsumer {
  constructor(
    private readonly cases: Cases,
    private readonly customers: Customers,
  ) {}

  @OnEvent('orders', 'ShopActionRequested')
  requested(message: Message<ShopActionRequested>): Promise<void> {
    return this.cases.hear(message, awaitShop);
  }

  /** The profile changes first, so that it is true when the customer is told. */
  @OnEvent('orders', 'ShopActionEnded')
  async ended(message: Message<ShopActionEnded>): Promise<void> {
    const { customerId, data, cause } = message;
    const state = await this.cases.load(data.caseId);
    const address = state.customerId === customerId && confirmedAddress(state, data);
    if (address)
      await this.customers.decide(customerId, cause, (customer) => changeAddress(customer, address));
    await this.cases.hear(message, endShopAction);
  }

  @OnEvent('orders', 'OrderSentAnyway')
  sentAnyway(message: Message<OrderSentAnyway>): Promise<void> {
    return this.cases.hear(message, reportSentAnyway);
  }
}
