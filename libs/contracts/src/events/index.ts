import type { PublishedCatalog, ServiceName } from '../catalog';
import { publishedByAgent } from './agent';
import { publishedByCustomer } from './customer';
import { publishedByOrders } from './orders';
import { publishedByPayments } from './payments';
import { publishedByPolicy } from './policy';

export * from './agent';
export * from './customer';
export * from './of-case';
export * from './orders';
export * from './payments';
export * from './policy';
export * from './rollback';

/** What each service publishes. Its private events are in its own `events.ts`. */
export const CATALOGS = {
  customer: publishedByCustomer,
  orders: publishedByOrders,
  policy: publishedByPolicy,
  payments: publishedByPayments,
  agent: publishedByAgent,
} satisfies Record<ServiceName, PublishedCatalog>;

export type PublishedType<Source extends ServiceName> = keyof (typeof CATALOGS)[Source]['published'] & string;
