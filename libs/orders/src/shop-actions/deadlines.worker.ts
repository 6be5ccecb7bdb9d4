import { Injectable } from '@nestjs/common';
import { Runtime, Worker } from '@redress/event-store';
import type { OrdersEvent } from '../events';
import type { OrderState } from '../orders/order';
import { Orders } from '../orders/orders.store';
import { meetDeadlines } from './answering';
import type { ActionHolder } from './shop-action';
import { ShopActions } from './shop-actions.store';

@Injectable()
export class OrderDeadlinesWorker extends Worker<OrderState, OrdersEvent> {
  constructor(
    runtime: Runtime<OrdersEvent>,
    private readonly orders: Orders,
  ) {
    super(runtime, orders);
  }

  protected work({ id }: OrderState): Promise<unknown> {
    return this.orders.proceed(id, meetDeadlines);
  }
}

@Injectable()
export class LoneDeadlinesWorker extends Worker<ActionHolder, OrdersEvent> {
  constructor(
    runtime: Runtime<OrdersEvent>,
    private readonly actions: ShopActions,
  ) {
    super(runtime, actions.lone);
  }

  protected work({ id }: ActionHolder): Promise<unknown> {
    return this.actions.lone.proceed(id, meetDeadlines);
  }
}
