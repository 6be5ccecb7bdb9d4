import {
  sameData,
  type Decision,
  type PolicyEvent,
  type Rulebook,
  type RulebookPublished,
  type StreamKind,
} from '@redress/contracts';

export interface PublishedRulebook extends RulebookPublished {
  publishedAt: string;
  publishedBy: string;
}

/** Oldest first. */
export type RulebookHistory = readonly PublishedRulebook[];

export const rulebookStream: StreamKind<RulebookHistory, PolicyEvent> = {
  name: 'rulebook',
  initial: () => [],
  evolve: (history, { type, data, time, actor }) =>
    type === 'RulebookPublished' ? [...history, { ...data, publishedAt: time, publishedBy: actor }] : history,
  customerOf: () => undefined,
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
