import type { Revocation } from '@redress/api';
import type { Decision, StreamKind } from '@redress/contracts';
import type { PolicyEvent } from '../events';

export const REVOCATIONS = 'revocations';

export interface StaffAccess {
  sub: string;
  newest?: Revocation;
}

/** One stream for each member of staff whose tokens have been revoked. */
export const revocationStream: StreamKind<StaffAccess, PolicyEvent> = {
  name: 'revocation',
  initial: (sub) => ({ sub }),
  evolve: (state, { type, data, actor }) =>
    type === 'AccessRevoked' ? { ...state, newest: { ...data, by: actor } } : state,
  // A published event is keyed by a customer, and this one is about none.
  customerOf: () => 'redress',
  indexEntries: ({ newest }) => (newest ? [{ list: REVOCATIONS, sort: newest.at }] : []),
};

export const revoke = (sub: string, at: string): Decision<PolicyEvent> => [
  { type: 'AccessRevoked', data: { sub, at } },
];
