import { Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { NewErasure, OrderedErasure } from '@redress/api';
import { Runtime, type Cause } from '@redress/event-store';
import { JsonResponse, ManagersOrders, PostCause, Roles, ValidBody } from '@redress/platform';
import { orderErasure } from './erasure';
import { Erasures } from './erasures.store';

@ApiTags('customers')
@Controller('v1/erasures')
export class ErasuresController {
  constructor(
    private readonly runtime: Runtime,
    private readonly erasures: Erasures,
    private readonly orders: ManagersOrders,
  ) {}

  @Post()
  @Roles('manager')
  @JsonResponse("Have every service destroy a customer's key. It cannot be undone", OrderedErasure, 202)
  async order(
    @ValidBody(NewErasure, { exact: true }) { customerId }: NewErasure,
    @PostCause() cause: Cause,
  ): Promise<OrderedErasure> {
    const order = { by: cause.actor, at: this.runtime.clock.now() };
    const { unrepeated } = await this.erasures.decide(customerId, cause, () =>
      orderErasure(order.by, order.at),
    );
    if (unrepeated) await this.orders.erase(customerId, unrepeated);
    return { customerId, ...(unrepeated ?? order) };
  }
}
