import type { ClaimReceived } from '@redress/policy/events';
import type { Context } from '../log/entry';
import type { StaffClaim } from './basis';

/** The claims that ask for what only staff can, by stream and id, until they are ruled on. */
export class StaffClaims {
  private readonly waiting = new Map<string, StaffClaim>();

  received(
    { claimId, claim: { amount, waiveWindow } }: ClaimReceived,
    { where, actor, causationId }: Context,
  ): void {
    if (amount !== undefined || waiveWindow === true)
      this.waiting.set(`${where.stream} ${claimId}`, { causationId, actor, amount, waiveWindow });
  }

  take(claimId: string, { where }: Context): StaffClaim | undefined {
    const claim = this.waiting.get(`${where.stream} ${claimId}`);
    this.waiting.delete(`${where.stream} ${claimId}`);
    return claim;
  }
}
