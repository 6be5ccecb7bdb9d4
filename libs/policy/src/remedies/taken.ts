import type { Charge, Facts, QuotedRefund } from '@redress/contracts';
import type { Taken } from '../rules/rule';
import type { RemediesState } from './remedies';
import { asTaken } from './remedy';
import { quoteIdsOn } from './taken-index';

/** The taken quotes on the same order or charges. */
export function takenOn({ live, taken }: RemediesState, { order, charges }: Facts): Taken[] {
  const ids = quoteIdsOn(taken, [...(order ? [order] : []), ...charges]);
  return [...ids].flatMap((id) => asTaken(live.get(id)) ?? []);
}

/** The refunds that Policy has committed to on these charges, failed ones included. */
export const refundsTakenOn = ({ live, taken }: RemediesState, charges: readonly Charge[]): QuotedRefund[] =>
  [...quoteIdsOn(taken, charges)].flatMap((id) => live.get(id)?.quote.refunds ?? []);
