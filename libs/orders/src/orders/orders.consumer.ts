import { Controller } from '@nestjs/common';
import {
  factsOfOrder,
  LIST_ORDERS,
  ORDER_UPDATED,
  PRODUCT_UPDATED,
  type OrderList,
  type OrdersQuery,
  type OrderUpdated,
  type ProductUpdated,
} from '@redress/contracts';
import { OnInbound, OnRequest, type Inbound } from '@redress/messaging';
import { Products } from '../products/products.store';
import { abridge } from './abridge';
import { Orders } from './orders.store';

@Controller()
export class OrdersConsumer {
  constructor(
    private readonly orders: Orders,
    private readonly products: Products,
  ) {}

  @OnInbound(ORDER_UPDATED)
  async updated({ data: { id, ...stated }, cause }: Inbound<OrderUpdated>): Promise<void> {
    await this.orders.record(id, factsOfOrder(stated), cause);
  }

  @OnInbound(PRODUCT_UPDATED)
  async productUpdated({ data: { id, ...facts }, cause }: Inbound<ProductUpdated>): Promise<void> {
    await this.products.record(id, facts, cause);
  }

  @OnRequest(LIST_ORDERS)
  async list(query: OrdersQuery): Promise<OrderList> {
    const orders = await this.orders.find(query);
    const list = query.mayAbridge ? abridge(orders) : { orders };
    const [order] = orders;
    if (!order || query.orderId === undefined || !query.variantsWith) return list;
    const skus = [...query.variantsWith, ...order.items.map(({ sku }) => sku)];
    return { ...list, variants: await this.products.variantsAround(skus) };
  }
}
