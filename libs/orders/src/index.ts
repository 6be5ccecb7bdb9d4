export { ordersService } from './orders.module';
export { Orders } from './orders/orders.store';
export { orderStream, viewOf as viewOfOrder } from './orders/order';
export { recordExport } from './orders/record-export';
export { contradictionsIn, recordOrder } from './orders/record-order';
export { OrdersController } from './orders/orders.controller';
export { ReturnsController } from './returns/returns.controller';
