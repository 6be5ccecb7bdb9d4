import { Module } from '@nestjs/common';
import { RuntimeModule, type Service } from '@redress/platform';
import { CancellationsConsumer } from './cancellations/cancellations.consumer';
import { ordersEvents } from './events';
import { OrdersConsumer } from './orders/orders.consumer';
import { OrdersController } from './orders/orders.controller';
import { Orders } from './orders/orders.store';
import { ProductsController } from './products/products.controller';
import { Products } from './products/products.store';
import { RefundsConsumer } from './refunds/refunds.consumer';
import { ReturnsConsumer } from './returns/returns.consumer';
import { ReturnsController } from './returns/returns.controller';
import { LoneDeadlinesWorker, OrderDeadlinesWorker } from './shop-actions/deadlines.worker';
import { ShopActionsConsumer } from './shop-actions/shop-actions.consumer';
import { ShopActionsController } from './shop-actions/shop-actions.controller';
import { ShopActionsReporter } from './shop-actions/shop-actions.reporter';
import { ShopActions } from './shop-actions/shop-actions.store';

@Module({
  imports: [RuntimeModule.register({ catalog: ordersEvents })],
  controllers: [
    OrdersController,
    OrdersConsumer,
    ReturnsController,
    ReturnsConsumer,
    CancellationsConsumer,
    RefundsConsumer,
    ProductsController,
    ShopActionsController,
    ShopActionsConsumer,
  ],
  providers: [Orders, Products, ShopActions, ShopActionsReporter, OrderDeadlinesWorker, LoneDeadlinesWorker],
})
class OrdersModule {}

export const ordersService: Service = { catalog: ordersEvents, module: OrdersModule };
