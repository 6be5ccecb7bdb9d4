import { Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Id, Optional, Order } from '@redress/contracts';
import type { Cause } from '@redress/event-store';
import { Answers, Caller, PathId, PostCause, Principal, Roles, ValidBody } from '@redress/platform';
import { shownTo } from '../orders/orders.controller';
import { Orders } from '../orders/orders.store';
import { receiveReturn } from './returns';

class ReturnReceipt {
  /** Needed only where the order has more than one return. */
  @Optional() @Id() offerId?: string;
}

@ApiTags('orders')
@Controller('v1/orders/:id/return-receipts')
export class ReturnsController {
  constructor(private readonly orders: Orders) {}

  @Post()
  @Roles('service', 'operator')
  @Answers(
    'Report that the requested return has arrived, which releases its refund, or opens a ticket if its offer has closed',
    Order,
  )
  async receive(
    @PathId() id: string,
    @ValidBody(ReturnReceipt) { offerId }: ReturnReceipt,
    @Caller() caller: Principal,
    @PostCause() cause: Cause,
  ): Promise<Order> {
    return shownTo(caller, await this.orders.decide(id, cause, (order) => receiveReturn(order, offerId)));
  }
}
