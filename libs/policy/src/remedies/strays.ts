// After a restore, the ledger, Orders or the broker may hold what Policy no longer remembers having authorized.
import type { Charge, Decision, Facts, Quote, QuotedRefund } from '@redress/contracts';
import type { PolicyEvent, RemedyLost } from '../events';
import { voided } from '../quotes/voiding';
import type { RemediesState } from './remedies';
import { asTaken } from './remedy';
import { refundsTakenOn } from './taken';
import { quoteIdsOn } from './taken-index';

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
  const withShop = (order?.shopActions ?? []).filter(({ kind }) => kind !== 'change_address');
  const elsewhere = [
    ...withShop.map(({ quoteId }) => quoteId),
    ...quoteIdsOn(remedies.lost, order ? [order] : []),
  ];
  const unknown = [...new Set(elsewhere)].filter((id) => id !== own?.id && !asTaken(remedies.live.get(id)));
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

/** A plan that waits between its steps is never assessed again, so it ends here: the lost quote may have taken its units. */
export function noteLostRemedy(remedies: RemediesState, lost: RemedyLost): Decision<PolicyEvent> {
  const { quoteId, orderId } = lost;
  if (remedies.lost.get(orderId)?.includes(quoteId)) return [];
  const rivals = [...remedies.pending.values()].filter(
    ({ quote, begun }) => quote.orderId === orderId && quote.id !== quoteId && begun.length > 0,
  );
  return [{ type: 'RemedyLost', data: lost }, ...rivals.map((rival) => voided(rival, 'stale'))];
}
