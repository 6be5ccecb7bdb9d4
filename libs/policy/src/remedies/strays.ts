// After a restore, the ledger may hold refunds, and Orders shop actions, that Policy no longer remembers having authorized.
import type { Charge, Facts, Quote, QuotedRefund } from '@redress/contracts';
import type { RemediesState } from './remedies';
import { asTaken, refundsTakenOn } from './taken';

/** Nobody knows any more what a stray refund was for, so it counts as an outside one. */
function withStraysAsOutside(facts: Facts, accountedFor: readonly QuotedRefund[]): Facts {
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

/** The owners' facts with what Policy knows first-hand. `own` is a quote that is being authorized. */
export function factsAsKnownTo(remedies: RemediesState, facts: Facts, own?: Quote): Facts {
  const { order, charges } = facts;
  const unknown = (order?.shopActions ?? [])
    .filter(({ kind, quoteId }) => kind !== 'change_address' && quoteId !== own?.id)
    .map(({ quoteId }) => quoteId)
    .filter((id) => !asTaken(remedies.live.get(id)));
  const returned = [...(remedies.held.get(order?.id ?? '') ?? [])].flatMap(([id, units]) =>
    asTaken(remedies.live.get(id)) ? [] : units,
  );
  return {
    // If this very quote was authorized before a restore, Payments has its refunds, and will not pay them again.
    ...withStraysAsOutside(facts, [...refundsTakenOn(remedies, charges), ...(own?.refunds ?? [])]),
    ...(unknown.length > 0 && { unknownQuoteIds: unknown }),
    ...(returned.length > 0 && { returned }),
  };
}
