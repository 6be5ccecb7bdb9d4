import { countBySku, sameData, type Claim, type Units } from '@redress/contracts';
import type { AgentSession } from '../sessions/session';
import { settingOf } from './draft';
import { understand } from './understanding';
import { wishOf } from './wishes';

/** The claim that the customer stated plainly or picked. It is no guess. */
export function statedClaim(session: AgentSession): Claim | undefined {
  const understood = understand(settingOf(session));
  return 'claim' in understood ? understood.claim : undefined;
}

const counted = (units: readonly Units[] = []): object => Object.fromEntries(countBySku(units));

/** A claim for the whole order may name every unit of it, or none. One with no wish is for the refund. */
export function isSameClaim(one: Claim, other: Claim, { evidence }: AgentSession): boolean {
  if (one.reason !== other.reason || wishOf(one) !== wishOf(other)) return false;
  if (!sameData(counted(one.exchangeFor), counted(other.exchangeFor))) return false;
  const whole = evidence.orders.find(({ id }) => id === one.orderId)?.items ?? [];
  const countsOf = ({ items = [] }: Claim): object => counted(items.length > 0 ? items : whole);
  // Policy, and not the claim, says which units a loss covers.
  const isLoss = one.reason === 'NOT_RECEIVED' || one.reason === 'REPLACEMENT_LOST';
  return (
    one.reason === 'DUPLICATE_CHARGE' ||
    (one.orderId === other.orderId && (isLoss || sameData(countsOf(one), countsOf(other))))
  );
}

export function isStatedClaim(session: AgentSession, claim: Claim): boolean {
  const stated = statedClaim(session);
  return stated !== undefined && isSameClaim(claim, stated, session);
}
