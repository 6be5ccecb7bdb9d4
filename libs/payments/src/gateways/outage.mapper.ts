import { Problem } from '@redress/platform';

/** The error for a route that could not read the gateway. */
export function unavailable(error: unknown): never {
  const cause = error instanceof Error ? error.message : String(error);
  throw new Problem(502, 'gateway_unavailable', `The gateway's refunds could not be read: ${cause}`);
}
