import {
  directionChanges,
  noDirection,
  refuse,
  sameData,
  type Decision,
  type Direction,
  type DirectionVersion,
  type StreamKind,
} from '@redress/contracts';
import type { PolicyEvent } from '../events';

export interface SetDirection extends DirectionVersion {
  /** The changes from the version before, in plain language. */
  changes: string[];
  setAt: string;
  setBy: string;
}

/** The versions, oldest first. */
export type DirectionHistory = readonly SetDirection[];

export const versionsOf = (key: string): string => `directions/${key}`;

export const directionStream: StreamKind<DirectionHistory, PolicyEvent> = {
  name: 'direction',
  initial: () => [],
  evolve(history, { type, data, time, actor }) {
    if (type !== 'DirectionSet') return history;
    const { direction: before } = history.at(-1) ?? noDirection(data.key);
    return [
      ...history,
      { ...data, changes: directionChanges(before, data.direction), setAt: time, setBy: actor },
    ];
  },
  customerOf: () => undefined,
  indexEntries: (history) =>
    history.map(({ key, version }) => ({
      list: versionsOf(key),
      sort: String(version).padStart(9, '0'),
      item: String(version),
    })),
};

export function setDirection(
  history: DirectionHistory,
  key: string,
  direction: Direction,
  note: string,
  replaces: number = history.length,
): Decision<PolicyEvent> {
  const current = history.at(-1);
  if (current && sameData(current.direction, direction)) return [];
  if (replaces !== history.length)
    return refuse('direction_changed', `replaces: the direction in force is version ${history.length}.`);
  return [{ type: 'DirectionSet', data: { key, version: history.length + 1, direction, note } }];
}
