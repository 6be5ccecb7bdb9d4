import { isRefusal, type CustomerEvent, type Decision } from '@redress/contracts';
import { evolve, isOpened, type Case } from '../cases/case';
import { statusOf } from '../cases/status';

/** Adds the outcome to any decision that resolves a case or hands it off. */
export function withOutcome(
  before: Case,
  decision: Decision<CustomerEvent>,
  now: string,
): Decision<CustomerEvent> {
  if (isRefusal(decision) || !isOpened(before)) return decision;
  const after = decision.reduce((state, event) => evolve(state, { ...event, time: now, actor: '' }), before);
  const status = statusOf(after);
  if (status === statusOf(before) || (status !== 'resolved' && status !== 'handed_off')) return decision;
  return [
    ...decision,
    { type: 'CaseConcluded', data: { caseId: after.id, status, refunds: [...after.refunds.values()] } },
  ];
}
