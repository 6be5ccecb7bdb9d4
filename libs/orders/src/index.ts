export { ordersService } from './orders.module';
export { Orders } from './orders/orders.store';
