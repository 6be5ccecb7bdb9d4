import type { Claim, Quote, Recorded } from '@redress/contracts';
import type { PolicyEvent } from '../events';
import { remediesStream, type RemediesState } from '../remedies/remedies';
import { asTaken } from '../remedies/remedy';
import { takenOn } from '../remedies/taken';
import { quoteIdsOn } from '../remedies/taken-index';
import type { Assessment, Taken } from '../rules/rule';
import { outcomeOf, type RulingOutcome } from './outcome';

/** A quote or a denial, with all that `assess` was given but the rulebook. */
export interface PastDecision extends Omit<Assessment, 'rulebook'> {
  caseId: string;
  claimId: string;
  rulebookVersion: number;
  outcome: RulingOutcome;
  quote?: Quote;
  /** The decision came to nothing, and the same claim was decided again later. */
  repeated: boolean;
  /** What Policy has committed to of the quote, in the parts that a return may have split it into. */
  begun: Taken[];
}

type Ruled = Omit<PastDecision, 'repeated' | 'begun' | 'taken' | 'tally'> & { before: RemediesState };

export function* decisionsIn(
  customerId: string,
  events: readonly Recorded<PolicyEvent>[],
): Generator<PastDecision> {
  const { decisions, atLast } = fold(customerId, events);
  const repeats = repeatsAmong(decisions, atLast);
  for (const ruled of decisions) {
    const { before, ...decision } = ruled;
    yield {
      ...decision,
      repeated: repeats.has(ruled),
      begun: partsOf(atLast, decision.quote),
      taken: takenOn(before, decision.facts),
      tally: before.tally,
    };
  }
}

function fold(
  customerId: string,
  events: readonly Recorded<PolicyEvent>[],
): { decisions: Ruled[]; atLast: RemediesState } {
  const decisions: Ruled[] = [];
  let remedies = remediesStream.initial(customerId);
  for (const event of events) {
    const { type, data, time: now } = event;
    if (type === 'QuoteIssued' || type === 'ClaimDenied') {
      const { caseId, claimId, facts } = data;
      const claim = remedies.claims.get(claimId)?.claim;
      if (!claim) throw new TypeError(`Claim ${claimId} was decided, but the log does not hold it`);
      const ruling =
        type === 'QuoteIssued'
          ? { quote: data.quote, outcome: outcomeOf(data.quote), rulebookVersion: data.quote.rulebookVersion }
          : { outcome: outcomeOf(data.denial), rulebookVersion: data.rulebookVersion };
      decisions.push({ caseId, claimId, claim, facts, now, before: remedies, ...ruling });
    }
    remedies = remediesStream.evolve(remedies, event);
  }
  return { decisions, atLast: remedies };
}

function partsOf({ live, taken }: RemediesState, quote?: Quote): Taken[] {
  if (!quote) return [];
  const ids = new Set([
    quote.id,
    ...quoteIdsOn(taken, quote.orderId === undefined ? [] : [{ id: quote.orderId }]),
  ]);
  return [...ids]
    .flatMap((id) => asTaken(live.get(id)) ?? [])
    .filter(({ id, partOf }) => (partOf ?? id) === quote.id);
}

const isTakenIn = (remedies: RemediesState, { quote }: Ruled): boolean => partsOf(remedies, quote).length > 0;

/** The decisions that came to nothing, and whose claim has another that counts in their place. */
function repeatsAmong(decisions: readonly Ruled[], atLast: RemediesState): Set<Ruled> {
  const byReasonAndOrder = new Map<string, Ruled[]>();
  for (const decision of decisions) {
    const key = `${decision.claim.reason} ${decision.claim.orderId ?? ''}`;
    if (!byReasonAndOrder.get(key)?.push(decision)) byReasonAndOrder.set(key, [decision]);
  }
  const repeats = new Set<Ruled>();
  for (const alike of byReasonAndOrder.values()) {
    const paid = alike.filter((decision) => isTakenIn(atLast, decision));
    // One claim for each set of goods is enough, however often it was made.
    const later = new Map<string, Claim>();
    for (const decision of alike.toReversed()) {
      const { claim, before } = decision;
      const isRepeated =
        !isTakenIn(atLast, decision) &&
        ([...later.values()].some((other) => shareGoods(claim, other)) ||
          // Two cases can each hold a quote for one thing, and the earlier quote may be the one that is paid.
          paid.some((other) => shareGoods(claim, other.claim) && !isTakenIn(before, other)));
      if (isRepeated) repeats.add(decision);
      later.set(JSON.stringify(claim.items?.map(({ sku }) => sku)), claim);
    }
  }
  return repeats;
}

const shareGoods = (a: Claim, b: Claim): boolean =>
  !a.items || !b.items || a.items.some(({ sku }) => b.items?.some((item) => item.sku === sku));
