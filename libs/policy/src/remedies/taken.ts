import {
  planOf,
  totalOf,
  worthOf,
  type Charge,
  type Facts,
  type QuotedRefund,
  type Rulebook,
} from '@redress/contracts';
import { freesEntitlements } from '../plans/lifecycle';
import { isWithin } from '../rules/deliveries';
import type { Taken } from '../rules/rule';
import type { RemediesState, Remedy } from './remedies';
import { quoteIdsOn } from './taken-index';

/** The remedy's quote, while it holds its entitlements. */
export function asTaken(remedy: Remedy | undefined): Taken | undefined {
  if (remedy?.takenAt === undefined || remedy.stage === 'failed') return undefined;
  const { quote, takenAt, failedRefunds } = remedy;
  const refundIds = quote.refunds.map(({ refundId }) => refundId);
  if (freesEntitlements(planOf(quote), refundIds, failedRefunds)) return undefined;
  return { ...quote, takenAt, ...(failedRefunds.length > 0 && { unpaid: true }) };
}

/** The taken quotes on the same order or charges, and as many recent ones as can decide the customer's limits. */
export function takenBearingOn(
  { live, taken: index }: RemediesState,
  { order, charges }: Facts,
  { caps, unprovenClaims }: Rulebook,
  now: string,
): Taken[] {
  const records = [...(order ? [order] : []), ...charges];
  const ids = quoteIdsOn(index, records);
  const found = [...ids].flatMap((id) => asTaken(live.get(id)) ?? []);

  const isRecent = (time: string): boolean => isWithin(caps.perCustomerDays, time, now);
  const roomUnderCap = new Map(records.map(({ currency }) => [currency, caps.perCustomer?.[currency] ?? -1]));
  // No refund is larger than its charges.
  const mostOnTheseRecords = totalOf(found.map(worthOf)) + totalOf(charges);
  const canStillBePassed = (by: number): boolean =>
    [...roomUnderCap.values()].some((room) => room >= 0 && by > room);
  for (let entry = index.newest; entry && isRecent(entry.latest); entry = entry.earlier) {
    if (!canStillBePassed(entry.total + mostOnTheseRecords)) break;
    const taken = ids.has(entry.quoteId) ? undefined : asTaken(live.get(entry.quoteId));
    if (!taken || !isRecent(taken.takenAt)) continue;
    ids.add(taken.id);
    found.push(taken);
    roomUnderCap.set(taken.currency, (roomUnderCap.get(taken.currency) ?? -1) - worthOf(taken).amount);
  }
  if (!unprovenClaims) return found;

  const counts = (time: string): boolean => isWithin(unprovenClaims.withinDays, time, now);
  const counted = new Set<string>();
  for (
    let entry = index.newestUnproven;
    entry && counts(entry.latest) && counted.size < unprovenClaims.most;
    entry = entry.earlier
  ) {
    const taken = asTaken(live.get(entry.quoteId));
    if (!taken || !counts(taken.takenAt)) continue;
    counted.add(taken.id);
    if (!ids.has(taken.id)) found.push(taken);
    ids.add(taken.id);
  }
  return found;
}

/** The refunds that Policy has committed to on these charges, failed ones included. */
export const refundsTakenOn = ({ live, taken }: RemediesState, charges: readonly Charge[]): QuotedRefund[] =>
  [...quoteIdsOn(taken, charges)].flatMap((id) => live.get(id)?.quote.refunds ?? []);
