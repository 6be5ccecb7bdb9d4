import {
  directionChanges,
  noDirection,
  sameData,
  type Decision,
  type DirectionVersion,
  type StreamKind,
} from '@redress/contracts';
import type { AgentEvent } from '../events';
import type { AgentSession } from '../sessions/session';

/** Every version of one direction that the agent has worked under, oldest first, wherever it came from. */
export type KnownDirections = readonly DirectionVersion[];

export const knownDirectionsStream: StreamKind<KnownDirections, AgentEvent> = {
  name: 'direction',
  initial: () => [],
  evolve: (known, { type, data }) => (type === 'DirectionSeen' ? [...known, data] : known),
  customerOf: () => undefined,
};

export function remember(known: KnownDirections, seen: DirectionVersion): Decision<AgentEvent> {
  return sameData(known.at(-1) ?? noDirection(seen.key), seen) ? [] : [{ type: 'DirectionSeen', data: seen }];
}

/** Nothing that is finished is undone. The steps that remain are told what changed. */
export function noteChange(
  { caseId, turn, directionVersion: from }: AgentSession,
  known: KnownDirections,
  current: DirectionVersion,
): Decision<AgentEvent> {
  if (from === undefined || from === current.version) return [];
  const before = known.findLast(({ version }) => version === from) ?? noDirection(current.key);
  const changes = directionChanges(before.direction, current.direction).join('\n');
  return [
    {
      type: 'DirectionChanged',
      data: { caseId, turn: turn.number, from, to: current.version, changes, note: current.note },
    },
  ];
}
