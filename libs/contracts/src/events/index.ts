import type { Catalog, ServiceName } from '../catalog';
import { agentEvents } from './agent';
import { customerEvents } from './customer';
import { ordersEvents } from './orders';
import { paymentsEvents } from './payments';
import { policyEvents } from './policy';

export * from './agent';
export * from './customer';
export * from './of-case';
export * from './orders';
export * from './payments';
export * from './policy';
export * from './rollback';

export const CATALOGS = {
  customer: customerEvents,
  orders: ordersEvents,
  policy: policyEvents,
  payments: paymentsEvents,
  agent: agentEvents,
} satisfies Record<ServiceName, Catalog>;
