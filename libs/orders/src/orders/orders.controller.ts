import { Controller, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { RecordingQuery } from '@redress/api';
import { factsOfOrder, Order, StatedOrder } from '@redress/contracts';
import {
  JsonResponse,
  Caller,
  PathId,
  Principal,
  Problem,
  Roles,
  STAFF,
  ValidBody,
  ValidQuery,
  actorOf,
  maySee,
} from '@redress/platform';
import { withConnection } from './connect-order';
import type { OrderState } from './order';
import { viewOf } from './order-view';
import { Orders } from './orders.store';
import { recordExport } from './record-export';
import { recordOrder } from './record-order';

@ApiTags('orders')
@Controller('v1/orders/:id')
export class OrdersController {
  constructor(private readonly orders: Orders) {}

  @Put()
  @Roles('service')
  @JsonResponse("Record an order, or update the shop's facts about it", Order)
  async put(
    @PathId() id: string,
    @ValidBody(StatedOrder) body: StatedOrder,
    @ValidQuery(RecordingQuery) { source, shopOrderId }: RecordingQuery,
    @Caller() caller: Principal,
  ): Promise<Order> {
    const record = source === 'export' ? recordExport : recordOrder;
    const recorded = await this.orders.record(
      id,
      factsOfOrder(body),
      { actor: actorOf(caller) },
      (order, stated) => withConnection(record(order, stated), order, shopOrderId),
    );
    return shownTo(caller, recorded);
  }

  @Get()
  @Roles('customer', ...STAFF)
  @JsonResponse('Read an order with its current status', Order)
  async get(@PathId() id: string, @Caller() caller: Principal): Promise<Order> {
    return shownTo(caller, await this.orders.load(id));
  }
}

export function shownTo(caller: Principal, state: OrderState): Order {
  const order = viewOf(state);
  if (order && maySee(caller, order.customerId)) return { ...order, shippingAddress: state.address };
  throw new Problem(404, 'order_not_found', `There is no order ${state.id}.`);
}
