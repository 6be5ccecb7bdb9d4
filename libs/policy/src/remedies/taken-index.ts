import { isAfter, withEntry, worthOf, type Quote } from '@redress/contracts';
import { isUnproven } from '../rules/unproven';

interface Entry {
  quoteId: string;
  /** The latest time up to and including this entry, since a clock can go back. */
  latest: string;
  /** The sum of the worths up to and including this entry, in any currency: no cap can count more. */
  total: number;
  earlier?: Entry;
}

/** The quotes that have begun a step, so that a decision finds those that bear on it without reading a whole history. */
export interface TakenIndex {
  byOrderOrCharge: ReadonlyMap<string, readonly string[]>;
  newest?: Entry;
  /** The same list again, of only the claims that no record proves. */
  newestUnproven?: Entry;
}

export const NOTHING_TAKEN: TakenIndex = { byOrderOrCharge: new Map() };

export function withTaken(index: TakenIndex, quote: Quote, time: string): TakenIndex {
  const { id, orderId, refunds } = quote;
  let { byOrderOrCharge } = index;
  for (const key of [
    ...(orderId === undefined ? [] : [orderId]),
    ...refunds.map(({ paymentId }) => paymentId),
  ]) {
    const ids = byOrderOrCharge.get(key) ?? [];
    if (!ids.includes(id)) byOrderOrCharge = withEntry(byOrderOrCharge, key, [...ids, id]);
  }
  return {
    byOrderOrCharge,
    newest: entryAfter(index.newest, quote, time),
    newestUnproven: isUnproven(quote) ? entryAfter(index.newestUnproven, quote, time) : index.newestUnproven,
  };
}

function entryAfter(earlier: Entry | undefined, quote: Quote, time: string): Entry {
  const { latest = time, total = 0 } = earlier ?? {};
  return {
    quoteId: quote.id,
    latest: isAfter(latest, time) ? latest : time,
    total: total + worthOf(quote).amount,
    earlier,
  };
}

export const quoteIdsOn = (index: TakenIndex, records: readonly { id: string }[]): Set<string> =>
  new Set(records.flatMap(({ id }) => index.byOrderOrCharge.get(id) ?? []));
