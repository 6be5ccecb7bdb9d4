import { agentService } from '@redress/agent';
import { customerService } from '@redress/customer';
import { ordersService } from '@redress/orders';
import { paymentsService } from '@redress/payments';
import type { Service } from '@redress/platform';
import { policyService } from '@redress/policy';

export const services: Service[] = [
  customerService,
  ordersService,
  policyService,
  paymentsService,
  agentService,
];
