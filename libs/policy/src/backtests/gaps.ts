import { HOUR, compareTimes, type Rulebook } from '@redress/contracts';
import { assess } from '../rules/assess';
import { repeatsAmong } from '../rules/duplicate-charge';
import type { PastDecision } from './past-decisions';
import { outcomeOf, type RulingOutcome } from './outcome';

/** Why the record cannot answer. Policy fetches only the facts that the rulebook in force asks for. */
export type Gap =
  'records_unreadable' | 'not_reproduced' | 'no_duplicate_rule' | 'duplicate_window' | 'no_daily_total';

/** With `no_daily_total` there is still an outcome, and only the need for a manager is open. */
export interface Answer {
  outcome?: RulingOutcome;
  gap?: Gap;
}

/** `then` is the rulebook under which the facts were fetched. */
export function answerUnder(rulebook: Rulebook, then: Rulebook, past: PastDecision): Answer {
  if (!past.outcome.granted && past.outcome.code === 'records_unreadable')
    return { gap: 'records_unreadable' };
  const gap = past.claim.reason === 'DUPLICATE_CHARGE' ? gapInCharges(rulebook, then, past) : undefined;
  if (gap) return { gap };
  const outcome = outcomeOf(assess({ ...past, rulebook }));
  const mayPassDailyCap =
    outcome.granted &&
    rulebook.caps.perDay !== undefined &&
    past.facts.committedToday === undefined &&
    !outcome.exceptionFor.includes('daily_cap');
  return mayPassDailyCap ? { outcome, gap: 'no_daily_total' } : { outcome };
}

function gapInCharges(rulebook: Rulebook, then: Rulebook, { facts }: PastDecision): Gap | undefined {
  const [wanted, fetched] = [rulebook.rules.DUPLICATE_CHARGE, then.rules.DUPLICATE_CHARGE];
  if (!wanted || wanted.withinHours === fetched?.withinHours) return undefined;
  if (!fetched) return 'no_duplicate_rule';
  if (wanted.withinHours > fetched.withinHours) return 'duplicate_window';
  // A narrower window can turn a repeat into an original, whose own window may end past what was fetched.
  const reachesFurther = repeatsAmong(facts.charges, fetched).some(({ original, later }) => {
    const hoursApart = compareTimes(later.capturedAt, original.capturedAt) / HOUR;
    return hoursApart >= wanted.withinHours && hoursApart + wanted.withinHours > fetched.withinHours;
  });
  return reachesFurther ? 'duplicate_window' : undefined;
}
