import { Controller } from '@nestjs/common';
import {
  LIST_ORDERS,
  ORDER_UPDATED,
  type OrderList,
  type OrderUpdated,
  type OrdersQuery,
} from '@redress/contracts';
import { OnInbound, OnRequest, type Inbound } from '@redress/messaging';
import { abridge } from './abridge';
import { Orders } from './orders.store';

@Controller()
export class OrdersConsumer {
  constructor(private readonly orders: Orders) {}

  @OnInbound(ORDER_UPDATED)
  async updated({ data: { id, ...facts }, cause }: Inbound<OrderUpdated>): Promise<void> {
    await this.orders.record(id, facts, cause);
  }

  @OnRequest(LIST_ORDERS)
  async list(query: OrdersQuery): Promise<OrderList> {
    const orders = await this.orders.find(query);
    return query.mayAbridge ? abridge(orders) : { orders };
  }
}
