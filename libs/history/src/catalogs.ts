import { agentEvents } from '@redress/agent/events';
import type { Catalog, ServiceName } from '@redress/contracts';
import { customerEvents } from '@redress/customer/events';
import { ordersEvents } from '@redress/orders/events';
import { paymentsEvents } from '@redress/payments/events';
import { policyEvents } from '@redress/policy/events';

/** Every service's events, published and private. */
export const SERVICE_CATALOGS = {
  customer: customerEvents,
  orders: ordersEvents,
  policy: policyEvents,
  payments: paymentsEvents,
  agent: agentEvents,
} satisfies Record<ServiceName, Catalog>;
