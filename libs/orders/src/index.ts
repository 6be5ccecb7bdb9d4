export { ordersService } from './orders.module';

export { orderStream, ordersOf } from './orders/order';
export { viewOf as viewOfOrder } from './orders/order-view';
export { OrdersController } from './orders/orders.controller';
export { Orders } from './orders/orders.store';
export { recordExport } from './orders/record-export';
export { spellingsOf } from './orders/spellings';
export { contradictionsIn } from './orders/contradictions';
export { recordOrder } from './orders/record-order';
export { productStream, recordProduct, repeatedSkusIn } from './products/product';
export { Products } from './products/products.store';
export { ReturnsController } from './returns/returns.controller';
export { loneActionStream } from './shop-actions/shop-action';
export { ShopActionsController } from './shop-actions/shop-actions.controller';
