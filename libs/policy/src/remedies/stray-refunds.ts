// After a restore, the ledger may hold refunds that Policy no longer remembers having authorized.
import type { Charge, Facts, QuotedRefund } from '@redress/contracts';
import type { RemediesState } from './remedies';

/** The refunds that Policy has committed to. */
export const refundsTakenBy = ({ live }: RemediesState): QuotedRefund[] =>
  [...live.values()].flatMap(({ quote, takenAt }) => (takenAt === undefined ? [] : quote.refunds));

/** Nobody knows any more what a stray refund was for, so it counts as an outside one. */
export function withStraysAsOutside(facts: Facts, accountedFor: readonly QuotedRefund[]): Facts {
  const known = new Set(accountedFor.map(({ refundId }) => refundId));
  function recount(charge: Charge): Charge {
    const strays = charge.refunds.filter(({ id, status }) => status !== 'failed' && !known.has(id));
    return {
      ...charge,
      refunds: charge.refunds.filter((refund) => !strays.includes(refund)),
      // One that is yet to be sent has no id at the gateway, so each goes under its own.
      outsideRefunds: [
        ...charge.outsideRefunds,
        ...strays.map(({ id, amount }) => ({ gatewayId: id, amount })),
      ],
    };
  }
  return { ...facts, charges: facts.charges.map(recount) };
}
