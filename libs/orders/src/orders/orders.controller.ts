import { Controller, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { OneOf, Optional, Order, OrderFacts } from '@redress/contracts';
import {
  Answers,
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
import type { OrderState } from './order';
import { viewOf } from './order-view';
import { Orders } from './orders.store';
import { recordExport } from './record-export';
import { recordOrder } from './record-order';

class RecordingQuery {
  /** `export`: the status does not move back, and what is known of the shipments stays. */
  @Optional() @OneOf(['export']) source?: 'export';
}

@ApiTags('orders')
@Controller('v1/orders/:id')
export class OrdersController {
  constructor(private readonly orders: Orders) {}

  @Put()
  @Roles('service')
  @Answers("Record an order, or update the shop's facts about it", Order)
  async put(
    @PathId() id: string,
    @ValidBody(OrderFacts) facts: OrderFacts,
    @ValidQuery(RecordingQuery) { source }: RecordingQuery,
    @Caller() caller: Principal,
  ): Promise<Order> {
    const decide = source === 'export' ? recordExport : recordOrder;
    return shownTo(caller, await this.orders.record(id, facts, { actor: actorOf(caller) }, decide));
  }

  @Get()
  @Roles('customer', ...STAFF)
  @Answers('Read an order with its current status', Order)
  async get(@PathId() id: string, @Caller() caller: Principal): Promise<Order> {
    return shownTo(caller, await this.orders.load(id));
  }
}

export function shownTo(caller: Principal, state: OrderState): Order {
  const order = viewOf(state);
  if (order && maySee(caller, order.customerId)) return order;
  throw new Problem(404, 'order_not_found', `There is no order ${state.id}.`);
}
