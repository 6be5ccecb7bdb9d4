import type { Role } from './deployment';

export const ROLES: Role[] = ['customer', 'manager', 'operator', 'auditor', 'service', 'agent'];
const STAFF: Role[] = ['manager', 'operator', 'auditor'];

/** Every route that takes a token. It is written by hand, so that a role cannot gain a route unnoticed. */
export const ROUTES: [method: string, route: string, roles: Role[]][] = [
  ['PUT', '/v1/customers/x', ['service']],
  ['PUT', '/v1/customers/x/contacts/x', ['service']],
  ['PUT', '/v1/orders/x', ['service']],
  ['GET', '/v1/orders/x', ['customer', ...STAFF]],
  ['POST', '/v1/orders/x/return-receipts', ['service', 'operator']],
  ['PUT', '/v1/payments/x', ['service']],
  ['GET', '/v1/refunds', STAFF],
  ['POST', '/v1/cases', ['customer']],
  ['GET', '/v1/cases', ['customer', ...STAFF]],
  ['GET', '/v1/cases/x', ['customer', ...STAFF]],
  ['POST', '/v1/cases/x/messages', ['customer', 'operator', 'manager']],
  ['POST', '/v1/cases/x/consent', ['customer']],
  ['GET', '/v1/tickets', STAFF],
  ['GET', '/v1/tickets/x', STAFF],
  ['POST', '/v1/tickets/x/offers', ['operator', 'manager']],
  ['POST', '/v1/tickets/x/close', ['operator', 'manager']],
  ['GET', '/v1/exceptions', STAFF],
  ['GET', '/v1/exceptions/x', STAFF],
  ['POST', '/v1/exceptions/x/decision', ['manager']],
  ['GET', '/v1/rulebooks', STAFF],
  ['GET', '/v1/rulebooks/current', STAFF],
  ['POST', '/v1/rulebooks', ['manager']],
  ['PUT', '/v1/rulebooks/current/stop-switch', ['manager']],
  ['GET', '/v1/reconciliations', STAFF],
  ['POST', '/v1/refunds/x/confirm-unpaid', ['manager']],
  ['PUT', '/v1/directions/x', ['operator']],
  ['GET', '/v1/directions/x', STAFF],
  ['GET', '/v1/directions/x/versions', STAFF],
  ['POST', '/v1/mcp', ['agent']],
];
