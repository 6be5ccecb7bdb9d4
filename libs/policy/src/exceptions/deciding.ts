import type { Verdict } from '@redress/api';
import { formatMoney, isAfter, refuse, worthOf, type Decision, type Rulebook } from '@redress/contracts';
import type { PolicyEvent } from '../events';
import { voided } from '../quotes/voiding';
import type { RemediesState } from '../remedies/remedies';
import { exceeds } from '../rules/safeguards';

interface Deciding extends Verdict {
  exceptionId: string;
  manager: string;
  rulebook: Rulebook;
  now: string;
}

export function decideException(remedies: RemediesState, deciding: Deciding): Decision<PolicyEvent> {
  const { exceptionId, decision, note, manager, rulebook, now } = deciding;
  const exception = remedies.exceptions.get(exceptionId);
  if (!exception) return refuse('exception_not_found', `There is no exception ${exceptionId}.`);
  const { caseId, quote, status, expiresAt } = exception;
  if (status === (decision === 'grant' ? 'granted' : 'refused')) return [];
  const remedy = remedies.live.get(quote.id);
  if (exception.voidCause === 'stale')
    return refuse(
      'exception_closed',
      'This exception is void: the records or the rulebook have changed since it was quoted.',
    );
  if (status !== 'pending' || !remedy)
    return refuse('exception_closed', `This exception is already ${status}.`);
  if (isAfter(now, expiresAt)) return refuse('exception_closed', `This exception expired at ${expiresAt}.`);

  const decided: PolicyEvent = {
    type: 'ExceptionDecided',
    data: { caseId, quoteId: quote.id, exceptionId, decision, personal: { text: note } },
  };
  if (decision === 'refuse') return [decided, voided(remedy, 'exception_refused')];
  const { approvers, approveUpTo } = rulebook.exceptions;
  // A stored rulebook may hold a name with a space around it.
  const limit = approvers.find((approver) => approver.manager.trim() === manager)?.upTo ?? approveUpTo;
  if (exceeds(limit, worthOf(quote))) {
    const most = formatMoney({ amount: limit?.[quote.currency] ?? 0, currency: quote.currency });
    return refuse(
      'over_approver_limit',
      `You may grant up to ${most}, and this is ${formatMoney(worthOf(quote))}.`,
    );
  }
  return [
    decided,
    {
      type: 'OfferReleased',
      data: { caseId, quote, personal: remedy.address && { address: remedy.address } },
    },
  ];
}

export function recordBlocked(
  { exceptions }: RemediesState,
  exceptionId: string,
  actor: string,
): Decision<PolicyEvent> {
  const exception = exceptions.get(exceptionId);
  if (!exception || exception.blocked.includes(actor)) return [];
  return [
    { type: 'DecisionBlocked', data: { caseId: exception.caseId, quoteId: exception.quote.id, exceptionId } },
  ];
}
