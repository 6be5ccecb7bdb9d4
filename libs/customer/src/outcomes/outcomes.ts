import { isRefusal, type Decision } from '@redress/contracts';
import { isOpened, type Case } from '../cases/case';
import { after } from '../cases/evolve';
import { statusOf } from '../cases/status';
import type { CustomerEvent } from '../events';

/** Adds the outcome to any decision that resolves a case or hands it off. */
export function withOutcome(
  before: Case,
  decision: Decision<CustomerEvent>,
  now: string,
): Decision<CustomerEvent> {
  if (isRefusal(decision) || !isOpened(before)) return decision;
  const state = after(before, decision, now);
  const status = statusOf(state);
  if (status === statusOf(before) || (status !== 'resolved' && status !== 'handed_off')) return decision;
  return [
    ...decision,
    { type: 'CaseConcluded', data: { caseId: state.id, status, refunds: [...state.refunds.values()] } },
  ];
}
