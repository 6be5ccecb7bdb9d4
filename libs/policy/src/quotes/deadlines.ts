import { isAfter, type Decision } from '@redress/contracts';
import type { PolicyEvent } from '../events';
import { pendingFor } from '../exceptions/exception';
import { stepUnderWay } from '../plans/lifecycle';
import type { RemediesState } from '../remedies/remedies';
import { voided } from './voiding';

export function meetDeadline(remedies: RemediesState, quoteId: string, now: string): Decision<PolicyEvent> {
  const remedy = remedies.live.get(quoteId);
  if (remedy?.dueAt === undefined || isAfter(remedy.dueAt, now)) return [];
  const overdue = stepUnderWay(remedy)?.overdue;
  if (overdue) return [voided(remedy, overdue)];
  const exception = pendingFor(remedies.exceptions, quoteId);
  if (!exception) return isAfter(remedy.quote.expiresAt, now) ? [] : [voided(remedy, 'expired')];
  if (!isAfter(exception.expiresAt, now)) return [voided(remedy, 'exception_expired')];
  return [
    { type: 'ExceptionEscalated', data: { caseId: remedy.caseId, quoteId, exceptionId: exception.id } },
  ];
}
