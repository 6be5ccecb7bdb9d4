import {
  HOUR,
  derivedId,
  plus,
  type Decision,
  type Facts,
  type PolicyEvent,
  type Quote,
  type QuoteRequested,
  type RefundProposed,
  type RulebookVersion,
} from '@redress/contracts';
import { takenBy, type OpenClaim, type Remedies } from '../remedies/remedies';
import { assess } from '../rules/assess';
import { isObjection, type Objection } from '../rules/rule';
import { voided } from './voiding';

/** What a worker fetched for a decision. */
export interface Grounds {
  facts: Facts;
  policy: RulebookVersion;
  now: string;
}

export function receiveClaim({ caseId, claimId, claim }: QuoteRequested): Decision<PolicyEvent> {
  return [{ type: 'ClaimReceived', data: { caseId, claimId, claim } }];
}

export function ruleOnClaim(remedies: Remedies, claimId: string, grounds: Grounds): Decision<PolicyEvent> {
  const open = remedies.claims.get(claimId);
  if (!open) return [];
  const ruling = quoteFor(remedies, open, grounds);
  if (isObjection(ruling)) return [denied(open, ruling, grounds.policy.version, grounds.facts)];
  return [
    { type: 'QuoteIssued', data: { caseId: open.caseId, claimId, quote: ruling, facts: grounds.facts } },
  ];
}

export function denyAsUnreadable(
  remedies: Remedies,
  claimId: string,
  rulebookVersion: number,
): Decision<PolicyEvent> {
  const open = remedies.claims.get(claimId);
  return open ? [denied(open, { code: 'records_unreadable' }, rulebookVersion, { charges: [] })] : [];
}

export function quoteFor(
  remedies: Remedies,
  { id: claimId, claim }: Pick<OpenClaim, 'id' | 'claim'>,
  { facts, policy, now }: Grounds,
): Quote | Objection {
  const assessed = assess({ claim, facts, rulebook: policy.rulebook, taken: takenBy(remedies), now });
  if (isObjection(assessed)) return assessed;
  const { parts, ...terms } = assessed;
  const id = derivedId('quo', remedies.customerId, claimId);
  return {
    id,
    reason: claim.reason,
    ...terms,
    refunds: parts.map((part) => ({ refundId: derivedId('ref', id, part.paymentId), ...part })),
    rulebookVersion: policy.version,
    expiresAt: plus(now, policy.rulebook.offerValidHours * HOUR),
  };
}

/** A case has one open offer, so releasing a new one voids the last. */
export function releaseOffer(
  remedies: Remedies,
  { caseId, turn, quoteId }: RefundProposed,
): Decision<PolicyEvent> {
  const remedy = remedies.live.get(quoteId);
  if (remedy?.caseId !== caseId || remedy.stage !== 'quoted') return [];
  const earlier = [...remedies.live.values()].filter(
    (other) => other.caseId === caseId && other.stage === 'offered',
  );
  return [
    ...earlier.map((other) => voided(other, 'superseded')),
    { type: 'OfferReleased', data: { caseId, turn, quote: remedy.quote } },
  ];
}

function denied(
  { id, caseId, claim }: OpenClaim,
  objection: Objection,
  rulebookVersion: number,
  facts: Facts,
): PolicyEvent {
  const denial = { ...objection, reason: claim.reason, orderId: facts.order?.id };
  return { type: 'ClaimDenied', data: { caseId, claimId: id, denial, rulebookVersion, facts } };
}
