import type { Rollback } from '@redress/contracts';
import type { ChargeState } from '../charges/charge';
import type { Reading } from '../gateways/gateway';

/** An intent is stored before the gateway is called, so a refund of ours without one shows that the log went back. */
export function forgottenIn({ refunds }: Reading, { entries }: ChargeState): Rollback[] {
  return refunds.flatMap(({ id, refundId, createdAt }) =>
    refundId === undefined || entries.has(refundId)
      ? []
      : [{ evidence: `The gateway holds ${id}, a refund by Redress that the ledger lacks.`, at: createdAt }],
  );
}
