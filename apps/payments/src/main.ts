import { runService } from '@redress/platform';
import { paymentsService } from '@redress/payments';

runService(paymentsService);
