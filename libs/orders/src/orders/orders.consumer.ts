import { Controller } from '@nestjs/common';
import { LIST_ORDERS, type OrderList, type OrdersQuery } from '@redress/contracts';
import { OnRequest } from '@redress/messaging';
import { Orders } from './orders.store';

@Controller()
export class OrdersConsumer {
  constructor(private readonly orders: Orders) {}

  @OnRequest(LIST_ORDERS)
  async list(query: OrdersQuery): Promise<OrderList> {
    return { orders: await this.orders.find(query) };
  }
}
