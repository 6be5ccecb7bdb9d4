import { runService } from '@redress/platform';
import { customerService } from '@redress/customer';

runService(customerService);
