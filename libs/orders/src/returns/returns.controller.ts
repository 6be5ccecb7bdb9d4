import { Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ReturnReceipt } from '@redress/api';
import { Order } from '@redress/contracts';
import type { Cause } from '@redress/event-store';
import { JsonResponse, Caller, PathId, PostCause, Principal, Roles, ValidBody } from '@redress/platform';
import { shownTo } from '../orders/orders.controller';
import { Orders } from '../orders/orders.store';
import { receiveReturn } from './returns';

@ApiTags('orders')
@Controller('v1/orders/:id/return-receipts')
export class ReturnsController {
  constructor(private readonly orders: Orders) {}

  @Post()
  @Roles('service', 'operator')
  @JsonResponse(
    'Report that a return has arrived, whole or in part. That releases its remedy, or opens a ticket if it is late or in poor condition',
    Order,
  )
  async receive(
    @PathId() id: string,
    @ValidBody(ReturnReceipt) receipt: ReturnReceipt,
    @Caller() caller: Principal,
    @PostCause() cause: Cause,
  ): Promise<Order> {
    return shownTo(caller, await this.orders.decide(id, cause, (order) => receiveReturn(order, receipt)));
  }
}
