// A feed is a search that lists records in the order in which they changed, and a place in it.
import { DAY, MINUTE, Nested, Text, Timestamp, isAfter, plus } from '@redress/contracts';
import { Node, PAGE, pageOf, type Page } from '@redress/shopify';
import { IsOptional } from 'class-validator';

/** Shopify's search trails its records, so each poll goes back over what the last one covered. */
const OVERLAP = 5 * MINUTE;
const PARCELS_OF_THE_LAST = 30 * DAY;

/** `parcels` reads recent orders again each day: a carrier's news, or an assumed delivery, need not change an order. */
export const FEEDS = ['orders', 'products', 'parcels'] as const;
export type Feed = (typeof FEEDS)[number];
export type Resource = 'orders' | 'products';

export const resourceOf = (feed: Feed): Resource => (feed === 'products' ? feed : 'orders');

export class Place {
  @IsOptional() @Timestamp() since?: string;
  /** Shopify's cursor, kept only while whole pages changed within one second. */
  @IsOptional() @Text() after?: string;
  @IsOptional() @Timestamp() caughtUpAt?: string;
  /** When to look again. It is absent while there is more to read. */
  @IsOptional() @Timestamp() restsUntil?: string;
  @IsOptional() @Text() failure?: string;
}

export class Changed extends Node {
  @Timestamp() updatedAt!: string;
}

export class ChangesListed {
  @Nested(pageOf(Changed)) changes!: Page<Changed>;
}

export const listChanges = (resource: Resource): string => `query ($search: String, $after: String) {
  changes: ${resource}(first: 25, after: $after, query: $search, sortKey: UPDATED_AT) { nodes { id updatedAt } ${PAGE} }
}`;

export const changedSince = (time?: string): string | undefined => time && `updated_at:>='${time}'`;

/** The first load has read every parcel. */
export const startOf = (feed: Feed, now: string): Place =>
  feed === 'parcels' ? afterLastPage(feed, now, 0) : {};

const afterLastPage = (feed: Feed, now: string, pollMs: number): Place => ({
  since: plus(now, feed === 'parcels' ? -PARCELS_OF_THE_LAST : -OVERLAP),
  caughtUpAt: now,
  restsUntil: plus(now, feed === 'parcels' ? DAY : pollMs),
});

/** A new search from the last time read goes on where a cursor would stop, at Shopify's 25,000th record. */
export function placeAfter(
  feed: Feed,
  { since, caughtUpAt }: Place,
  { nodes, pageInfo }: Page<Changed>,
  askedAt: string,
  pollMs: number,
): Place {
  const last = nodes.at(-1)?.updatedAt;
  if (last === undefined || !pageInfo.hasNextPage) return afterLastPage(feed, askedAt, pollMs);
  return since === undefined || isAfter(last, since)
    ? { since: last, caughtUpAt }
    : { since, after: pageInfo.endCursor, caughtUpAt };
}
