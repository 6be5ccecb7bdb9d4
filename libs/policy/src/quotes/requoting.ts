import type { Decision, Quote, RulebookVersion } from '@redress/contracts';
import { sameFacts, sameTerms, sameVariants } from '../authorizations/relied-on';
import type { PolicyEvent } from '../events';
import type { RemediesState } from '../remedies/remedies';
import type { Remedy } from '../remedies/remedy';
import { factsAsKnownTo } from '../remedies/strays';
import { isObjection } from '../rules/rule';
import { quoteFor, type Grounds } from './quoting';
import { voided } from './voiding';

/**
 * The quote again, if the rulebook and what other cases have taken meanwhile still give its terms, on no new ground for
 * an exception. It quotes as of the first time, since an offer is good until it expires.
 */
function quotedAgain(
  remedies: RemediesState,
  { claimId, claim, quote, facts, quotedAt }: Remedy,
  policy: RulebookVersion,
): Quote | undefined {
  const again = quoteFor(remedies, { id: claimId, claim }, { facts, policy, now: quotedAt });
  if (isObjection(again) || policy.rulebook.mode === 'shadow' || !sameTerms(quote, again)) return undefined;
  return again.exceptionFor.every((ground) => quote.exceptionFor.includes(ground)) ? again : undefined;
}

export function stillHolds(
  remedies: RemediesState,
  remedy: Remedy,
  { facts, policy }: Omit<Grounds, 'now'>,
): boolean {
  const fresh = factsAsKnownTo(remedies, facts, remedy.quote);
  return (
    sameFacts(remedy.facts, fresh) &&
    sameVariants(remedy.quote, remedy.facts, fresh) &&
    quotedAgain(remedies, remedy, policy) !== undefined
  );
}

/** The agent claims again for a void quote, so one that needs a manager no more need not wait for one. Staff would have to. */
function isOutdated(remedies: RemediesState, remedy: Remedy, policy: RulebookVersion): boolean {
  const again = quotedAgain(remedies, remedy, policy);
  const waitsNeedlessly = remedy.stage === 'awaiting_exception' && again?.exceptionFor.length === 0;
  return !again || (waitsNeedlessly && remedy.claim.staff === undefined);
}

/** A manager has yet to grant it, or has granted it and the customer has yet to answer. */
export const restsOnGrant = ({ stage, quote }: Remedy): boolean =>
  stage === 'awaiting_exception' || (stage === 'offered' && quote.exceptionFor.length > 0);

export const isUnanswered = ({ stage }: Remedy): boolean =>
  stage === 'awaiting_exception' || stage === 'offered';

/** Voids those of the chosen quotes that could not be authorized as they stand. */
export function voidOutdated(
  remedies: RemediesState,
  policy: RulebookVersion,
  isChosen: (remedy: Remedy) => boolean,
): Decision<PolicyEvent> {
  return [...remedies.pending.values()]
    .filter((remedy) => isChosen(remedy) && isOutdated(remedies, remedy, policy))
    .map((remedy) => voided(remedy, 'stale'));
}

/** A grant promises the customer an offer, so its quote is checked on fresh facts first. */
export function checkBeforeGrant(
  remedies: RemediesState,
  quoteId: string,
  grounds: Omit<Grounds, 'now'>,
): Decision<PolicyEvent> {
  const remedy = remedies.live.get(quoteId);
  if (remedy?.stage !== 'awaiting_exception') return [];
  const facts = { ...remedy.facts, committedToday: grounds.facts.committedToday };
  return stillHolds(remedies, { ...remedy, facts }, grounds) ? [] : [voided(remedy, 'stale')];
}
