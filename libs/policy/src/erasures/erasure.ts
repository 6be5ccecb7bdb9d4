import { SECOND, plus, type Decision, type ErasureOrdered, type StreamKind } from '@redress/contracts';
import type { PolicyEvent } from '../events';

/** Until a service has heard the order it can pass data to another, which makes a new key. So each order is given twice. */
const REPEAT_AFTER_MS = 5 * SECOND;

export interface Erasure {
  customerId: string;
  /** A manager's order that is yet to be repeated. */
  unrepeated?: ErasureOrdered;
}

export const erasureStream: StreamKind<Erasure, PolicyEvent> = {
  name: 'erasure',
  initial: (customerId) => ({ customerId }),
  evolve: (erasure, { type, data, actor }) =>
    type === 'ErasureOrdered' ? { ...erasure, unrepeated: actor === data.by ? data : undefined } : erasure,
  customerOf: ({ customerId }) => customerId,
  dueAt: ({ unrepeated }) => unrepeated && plus(unrepeated.at, REPEAT_AFTER_MS),
};

export const orderErasure = (by: string, at: string): Decision<PolicyEvent> => [
  { type: 'ErasureOrdered', data: { by, at } },
];
