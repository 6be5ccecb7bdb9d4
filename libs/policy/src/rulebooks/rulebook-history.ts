import { sameData, type Decision, type Rulebook, type StreamKind } from '@redress/contracts';
import type { PolicyEvent, RulebookPublished } from '../events';

export interface PublishedRulebook extends RulebookPublished {
  publishedAt: string;
  publishedBy: string;
}

/** The versions, oldest first. */
export type RulebookHistory = readonly PublishedRulebook[];

/** The id of the one stream that holds the rulebooks. */
export const SHOP = 'shop';

export const RULEBOOKS = 'rulebooks';

export const rulebookStream: StreamKind<RulebookHistory, PolicyEvent> = {
  name: 'rulebook',
  initial: () => [],
  evolve: (history, { type, data, time, actor }) =>
    type === 'RulebookPublished' ? [...history, { ...data, publishedAt: time, publishedBy: actor }] : history,
  customerOf: () => undefined,
  indexEntries: (history) =>
    history.map(({ version }) => ({
      list: RULEBOOKS,
      sort: String(version).padStart(9, '0'),
      item: String(version),
    })),
};

export function publishRulebook(
  history: RulebookHistory,
  rulebook: Rulebook,
  note: string,
): Decision<PolicyEvent> {
  const current = history.at(-1);
  if (current && sameData(current.rulebook, rulebook)) return [];
  return [{ type: 'RulebookPublished', data: { version: history.length + 1, rulebook, note } }];
}

export function newestOf(history: RulebookHistory): PublishedRulebook {
  const newest = history.at(-1);
  if (!newest) throw new TypeError('No rulebook has been published');
  return newest;
}

/** The stop switch decides no quote, so a version that only flips it voids no offer. */
export function decidingVersionOf(history: RulebookHistory): PublishedRulebook {
  const termsOf = ({ rulebook }: PublishedRulebook): Rulebook => ({ ...rulebook, paymentsStopped: false });
  const current = termsOf(newestOf(history));
  const lastOther = history.slice(0, -1).findLastIndex((version) => !sameData(termsOf(version), current));
  return newestOf(history.slice(0, lastOther + 2));
}
