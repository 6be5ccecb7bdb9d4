import { Injectable } from '@nestjs/common';
import type { ShopActionView, ShopActionsQuery } from '@redress/api';
import { Refused, type ShopActionResult } from '@redress/contracts';
import { Runtime, Streams, type Cause, type Page } from '@redress/event-store';
import type { OrdersEvent } from '../events';
import { Orders } from '../orders/orders.store';
import { answerAction, answerOnOrder, noSuchAction } from './answering';
import { requestAlone, requestOnOrder, type Authorization } from './requesting';
import { actionsWith, holderOfAction, loneActionStream, type ActionHolder } from './shop-action';
import { viewOf } from './shop-action-view';

/** Every shop action, whichever kind of stream holds it. */
@Injectable()
export class ShopActions {
  readonly lone: Streams<ActionHolder, OrdersEvent>;

  constructor(
    private readonly runtime: Runtime<OrdersEvent>,
    private readonly orders: Orders,
  ) {
    this.lone = new Streams(runtime, loneActionStream);
  }

  async request(authorized: Authorization, cause: Cause): Promise<void> {
    const { id, orderId } = authorized.action;
    // An action that was refused for want of its order stays refused when the order comes.
    if ((await this.lone.load(id)).actions.has(id)) return;
    const order = orderId === undefined ? undefined : await this.orders.load(orderId);
    // Another customer's stream would seal the action with their key, and publish its end as theirs.
    if (order?.facts?.customerId === authorized.customerId)
      await this.orders.decide(order.id, cause, (current) => requestOnOrder(current, authorized));
    else await this.lone.decide(id, cause, (holder) => requestAlone(holder, authorized));
  }

  async answer(id: string, result: ShopActionResult, cause: Cause): Promise<ShopActionView> {
    const holderId = await this.holderIdOf(id);
    const holder = await (holderId === id
      ? this.lone.decide(id, cause, (lone, now) => answerAction(lone, id, result, now))
      : this.orders.decide(holderId, cause, (order, now) => answerOnOrder(order, id, result, now)));
    return shown(holder, id);
  }

  async find(id: string): Promise<ShopActionView> {
    return this.show(await this.holderIdOf(id), id);
  }

  list({ status, ...page }: ShopActionsQuery): Promise<Page<ShopActionView>> {
    const oldestFirst = status === 'pending' || status === 'overdue';
    return this.runtime.readModel.pageOfViews(actionsWith(status), { ...page, oldestFirst }, (holderId, id) =>
      this.show(holderId, id),
    );
  }

  private async show(holderId: string, id: string): Promise<ShopActionView> {
    return shown(await (holderId === id ? this.lone : this.orders).load(holderId), id);
  }

  private async holderIdOf(id: string): Promise<string> {
    const [holder] = (await this.runtime.readModel.page(holderOfAction(id), { limit: 1 })).items;
    if (holder) return holder.id;
    throw new Refused(noSuchAction(id));
  }
}

function shown({ actions }: ActionHolder, id: string): ShopActionView {
  const action = actions.get(id);
  if (action) return viewOf(action);
  throw new Refused(noSuchAction(id));
}
