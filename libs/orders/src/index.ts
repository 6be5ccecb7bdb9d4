export { ordersService } from './orders.module';
export { Orders } from './orders/orders.store';
export { orderStream, viewOf as viewOfOrder } from './orders/order';
export { contradictionsIn, recordOrder } from './orders/record-order';
