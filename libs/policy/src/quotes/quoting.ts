import {
  HOUR,
  derivedId,
  digest,
  plus,
  type Decision,
  type Facts,
  type Quote,
  type RulebookVersion,
} from '@redress/contracts';
import type { ClaimReceived, PolicyEvent } from '../events';
import type { OpenClaim, RemediesState } from '../remedies/remedies';
import { factsAsKnownTo } from '../remedies/strays';
import { takenOn } from '../remedies/taken';
import { assess } from '../rules/assess';
import { isObjection, type Objection } from '../rules/rule';
import { putForward } from './proposing';

/** What a worker fetched for a decision. */
export interface Grounds {
  facts: Facts;
  policy: RulebookVersion;
  now: string;
}

/** A restored sender may use a claim's id again in a new message. A second ruling would overwrite the first one's quote. */
export function receiveClaim(
  { received }: RemediesState,
  { caseId, claimId, claim, byStaff, personal }: Omit<ClaimReceived, 'addressDigest'>,
): Decision<PolicyEvent> {
  if (received.has(claimId)) return [];
  const addressed = claim.reason === 'CHANGE_ADDRESS' &&
    personal && { addressDigest: digest(personal), personal };
  return [{ type: 'ClaimReceived', data: { caseId, claimId, claim, byStaff, ...addressed } }];
}

export function ruleOnClaim(
  remedies: RemediesState,
  claimId: string,
  grounds: Grounds,
): Decision<PolicyEvent> {
  const open = remedies.claims.get(claimId);
  if (!open) return [];
  const { policy, now } = grounds;
  const facts = factsAsKnownTo(remedies, grounds.facts);
  const quote = quoteFor(remedies, open, { facts, policy, now });
  if (isObjection(quote)) return [denied(open, quote, policy.version, facts)];
  const issued = { caseId: open.caseId, claimId, quote, facts };
  return [
    { type: 'QuoteIssued', data: issued },
    ...(open.byStaff ? putForward(remedies, { ...issued, address: open.address }, policy.rulebook, now) : []),
  ];
}

export function denyAsUnreadable(
  remedies: RemediesState,
  claimId: string,
  rulebookVersion: number,
): Decision<PolicyEvent> {
  const open = remedies.claims.get(claimId);
  return open ? [denied(open, { code: 'records_unreadable' }, rulebookVersion, { charges: [] })] : [];
}

export function quoteFor(
  remedies: RemediesState,
  { id: claimId, claim }: Pick<OpenClaim, 'id' | 'claim'>,
  { facts, policy: { version, rulebook }, now }: Grounds,
): Quote | Objection {
  const taken = takenOn(remedies, facts);
  const assessed = assess({ claim, facts, rulebook, taken, tally: remedies.tally, now });
  if (isObjection(assessed)) return assessed;
  const { parts, ...terms } = assessed;
  const id = derivedId('quo', remedies.customerId, claimId);
  // However long the manager takes, the customer gets the full time to answer.
  const hours =
    rulebook.offerValidHours + (terms.exceptionFor.length > 0 ? rulebook.exceptions.expireAfterHours : 0);
  // A restored backup can give a claim's id to another claim, so a refund's id also depends on what it pays for.
  const paysFor = digest({ orderId: terms.orderId, items: terms.items, shipping: terms.shipping });
  // Quoting again keeps the ids that were issued, however they were derived.
  const issued = remedies.live.get(id)?.quote.refunds;
  const refundIdOf = ({ paymentId, amount }: (typeof parts)[number]): string =>
    issued?.find((refund) => refund.paymentId === paymentId)?.refundId ??
    derivedId('ref', id, paymentId, amount, paysFor);
  return {
    id,
    reason: claim.reason,
    ...terms,
    refunds: parts.map((part) => ({ refundId: refundIdOf(part), ...part })),
    rulebookVersion: version,
    expiresAt: plus(now, hours * HOUR),
  };
}

function denied(
  { id, caseId, claim }: OpenClaim,
  objection: Objection,
  rulebookVersion: number,
  facts: Facts,
): PolicyEvent {
  const wants = claim.wants === 'refund' ? undefined : claim.wants;
  const denial = { ...objection, reason: claim.reason, orderId: facts.order?.id, wants };
  return { type: 'ClaimDenied', data: { caseId, claimId: id, denial, rulebookVersion, facts } };
}
