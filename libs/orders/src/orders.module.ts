import { Module } from '@nestjs/common';
import { ordersEvents } from '@redress/contracts';
import type { Service } from '@redress/platform';
import { CancellationsConsumer } from './cancellations/cancellations.consumer';
import { OrdersConsumer } from './orders/orders.consumer';
import { OrdersController } from './orders/orders.controller';
import { Orders } from './orders/orders.store';
import { RefundsConsumer } from './refunds/refunds.consumer';
import { ReturnsConsumer } from './returns/returns.consumer';
import { ReturnsController } from './returns/returns.controller';

@Module({
  controllers: [
    OrdersController,
    OrdersConsumer,
    ReturnsController,
    ReturnsConsumer,
    CancellationsConsumer,
    RefundsConsumer,
  ],
  providers: [Orders],
})
class OrdersModule {}

export const ordersService: Service = { catalog: ordersEvents, module: OrdersModule };
