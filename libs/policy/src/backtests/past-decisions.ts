import type { PolicyEvent, Quote, Recorded } from '@redress/contracts';
import { remediesStream, takenBy, type RemediesState } from '../remedies/remedies';
import type { Assessment } from '../rules/assess';
import { outcomeOf, type Outcome } from './outcome';

/** A quote or a denial, with all that `assess` was given but the rulebook. */
export interface PastDecision extends Omit<Assessment, 'rulebook'> {
  caseId: string;
  claimId: string;
  rulebookVersion: number;
  outcome: Outcome;
  quote?: Quote;
  /** It came to nothing, and the same claim was decided again later. */
  repeated: boolean;
}

/** One at a time, since each comes with a list of all that was taken before it. */
export function* decisionsIn(
  customerId: string,
  events: readonly Recorded<PolicyEvent>[],
): Generator<PastDecision> {
  const decisions: (Omit<PastDecision, 'repeated' | 'taken'> & { before: RemediesState })[] = [];
  let remedies = remediesStream.initial(customerId);
  for (const event of events) {
    if (event.type === 'QuoteIssued' || event.type === 'ClaimDenied') {
      const { caseId, claimId, facts } = event.data;
      const claim = remedies.claims.get(claimId)?.claim;
      if (!claim) throw new TypeError(`Claim ${claimId} was decided, but the log does not hold it`);
      const ruling =
        event.type === 'QuoteIssued'
          ? {
              quote: event.data.quote,
              outcome: outcomeOf(event.data.quote),
              rulebookVersion: event.data.quote.rulebookVersion,
            }
          : { outcome: outcomeOf(event.data.denial), rulebookVersion: event.data.rulebookVersion };
      decisions.push({ caseId, claimId, claim, facts, before: remedies, now: event.time, ...ruling });
    }
    remedies = remediesStream.evolve(remedies, event);
  }
  const takenAtLast = new Set(takenBy(remedies).map(({ id }) => id));
  const isTaken = ({ quote }: Pick<PastDecision, 'quote'>): boolean =>
    quote !== undefined && takenAtLast.has(quote.id);
  for (const [index, { before, ...decision }] of decisions.entries()) {
    const taken = takenBy(before);
    const repeated =
      !isTaken(decision) &&
      decisions.some(
        (other, otherIndex) =>
          isSameClaim(decision, other) &&
          // Two cases can each hold a quote for one thing, and the earlier quote may be the one that is paid.
          (otherIndex > index || (isTaken(other) && !taken.some(({ id }) => id === other.quote?.id))),
      );
    yield { ...decision, taken, repeated };
  }
}

type Claimed = Pick<PastDecision, 'claim'>;

/** In any of the customer's cases: one reason, one order, and an item in common. */
function isSameClaim({ claim: a }: Claimed, { claim: b }: Claimed): boolean {
  if (a.reason !== b.reason || a.orderId !== b.orderId) return false;
  return !a.items || !b.items || a.items.some(({ sku }) => b.items?.some((item) => item.sku === sku));
}
