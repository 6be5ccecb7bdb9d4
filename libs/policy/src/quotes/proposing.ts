import { HOUR, plus, type Decision, type RefundProposed, type Rulebook } from '@redress/contracts';
import type { PolicyEvent } from '../events';
import { exceptionIdOf } from '../exceptions/exception';
import { reportFailures } from '../incidents/failures';
import type { RemediesState } from '../remedies/remedies';
import type { Remedy } from '../remedies/remedy';
import { recurrenceOf } from '../rules/late-delivery';
import { voided } from './voiding';

type Proposed = Pick<Remedy, 'caseId' | 'quote' | 'facts' | 'address'> &
  Partial<Pick<RefundProposed, 'turn' | 'personal'>>;

export function propose(
  remedies: RemediesState,
  proposal: RefundProposed,
  rulebook: Rulebook,
  now: string,
): Decision<PolicyEvent> {
  const remedy = remedies.live.get(proposal.quoteId);
  if (remedy?.caseId !== proposal.caseId || remedy.stage !== 'quoted') return [];
  return putForward(remedies, { ...remedy, ...proposal }, rulebook, now);
}

/** The one way on for a quote, whoever proposed it. Its failures come last, so that counting them holds up no offer. */
export function putForward(
  remedies: RemediesState,
  proposed: Proposed,
  rulebook: Rulebook,
  now: string,
): PolicyEvent[] {
  return [...route(remedies, proposed, rulebook, now), ...reportFailures(proposed, rulebook, now)];
}

/** A quote goes to a manager if it needs one, and only then to the customer. */
function route(remedies: RemediesState, proposed: Proposed, rulebook: Rulebook, now: string): PolicyEvent[] {
  const { caseId, turn, quote, address } = proposed;
  // The address that is shown is the one that the quote is bound to, whatever the proposal holds.
  const personal = (proposed.personal ?? address) && { ...proposed.personal, address };
  if (rulebook.mode === 'shadow') return [{ type: 'OfferDrafted', data: { caseId, turn, quote, personal } }];
  // A case has one open proposal.
  const superseded = [...remedies.pending.values()]
    .filter(
      (other) =>
        other.caseId === caseId && (other.stage === 'offered' || other.stage === 'awaiting_exception'),
    )
    .map((other) => voided(other, 'superseded'));
  const before = [...superseded, ...recurrence(proposed, rulebook)];
  if (quote.exceptionFor.length === 0)
    return [...before, { type: 'OfferReleased', data: { caseId, turn, quote, personal } }];
  const { escalateAfterHours, expireAfterHours } = rulebook.exceptions;
  // A released rulebook may let an exception expire first. Somebody must be told while it can still be decided.
  const escalatesAfter = escalateAfterHours < expireAfterHours ? escalateAfterHours : expireAfterHours / 2;
  const deadlines = {
    escalatesAt: plus(now, escalatesAfter * HOUR),
    expiresAt: plus(now, expireAfterHours * HOUR),
  };
  const exceptionId = exceptionIdOf(quote.id);
  return [
    ...before,
    { type: 'ExceptionRequested', data: { caseId, turn, quote, exceptionId, ...deadlines, personal } },
  ];
}

function recurrence({ caseId, quote, facts }: Proposed, { rules }: Rulebook): PolicyEvent[] {
  const withinDays = rules.LATE_DELIVERY?.recurrenceDays;
  if (!quote.late || withinDays === undefined) return [];
  const deliveries = recurrenceOf(quote.late, facts.otherLateDeliveries ?? [], withinDays);
  return deliveries.length > 0 ? [{ type: 'RecurrenceFound', data: { caseId, deliveries, withinDays } }] : [];
}
