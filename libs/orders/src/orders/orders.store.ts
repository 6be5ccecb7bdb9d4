import { Injectable } from '@nestjs/common';
import { InvalidInput, type Order, type OrderFacts, type OrdersQuery } from '@redress/contracts';
import { Runtime, Streams, type Cause } from '@redress/event-store';
import type { OrdersEvent } from '../events';
import { contradictionsIn } from './contradictions';
import { orderStream, ordersOf, type OrderState } from './order';
import { viewOf } from './order-view';
import { recordOrder } from './record-order';
import { spellingsOf } from './spellings';

@Injectable()
export class Orders extends Streams<OrderState, OrdersEvent> {
  constructor(runtime: Runtime<OrdersEvent>) {
    super(runtime, orderStream);
  }

  async record(id: string, facts: OrderFacts, cause: Cause, decide = recordOrder): Promise<OrderState> {
    const errors = contradictionsIn(facts);
    if (errors.length > 0) throw new InvalidInput(errors);
    return this.decide(id, cause, (order) => decide(order, facts));
  }

  async find({ customerId, orderId, mentions = [] }: OrdersQuery): Promise<Order[]> {
    const ids = orderId === undefined ? mentions.flatMap(spellingsOf) : [orderId];
    const named = await Promise.all(ids.map((id) => this.load(id)));
    const recent = orderId === undefined ? (await this.listOrFail(ordersOf(customerId))).items : [];
    const byId = new Map(
      [...recent.map(({ state }) => state), ...named].map((order) => [order.id, viewOf(order)]),
    );
    return [...byId.values()].filter((order): order is Order => order?.customerId === customerId);
  }
}
