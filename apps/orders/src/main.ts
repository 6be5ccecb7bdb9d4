import { runService } from '@redress/platform';
import { ordersService } from '@redress/orders';

runService(ordersService);
