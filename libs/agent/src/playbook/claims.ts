import { sameUnits, type Claim, type Units } from '@redress/contracts';
import type { AgentSession } from '../sessions/session';
import { settingOf } from './draft';
import { subjectOf } from './subjects';
import { understand } from './understanding';
import { wishOf } from './wishes';

/** The claim that the customer stated plainly or picked. It is no guess. */
export function statedClaim(session: AgentSession): Claim | undefined {
  const understood = understand(settingOf(session));
  return 'claim' in understood ? understood.claim : undefined;
}

/** A claim for the whole order may name every unit of it, or none. One with no wish is for the refund. */
export function isSameClaim(one: Claim, other: Claim, { evidence }: AgentSession): boolean {
  if (one.reason !== other.reason || wishOf(one) !== wishOf(other)) return false;
  if (one.reason === 'DUPLICATE_CHARGE') return true;
  if (one.orderId !== other.orderId || !sameUnits(one.exchangeFor ?? [], other.exchangeFor ?? []))
    return false;
  // Policy, and not the claim, says which units a loss covers.
  if (subjectOf(one) === 'NOT_RECEIVED') return true;
  const whole = evidence.orders.find(({ id }) => id === one.orderId)?.items ?? [];
  const unitsIn = ({ items = [] }: Claim): readonly Units[] => (items.length > 0 ? items : whole);
  return sameUnits(unitsIn(one), unitsIn(other));
}

export function isStatedClaim(session: AgentSession, claim: Claim): boolean {
  const stated = statedClaim(session);
  return stated !== undefined && isSameClaim(claim, stated, session);
}
