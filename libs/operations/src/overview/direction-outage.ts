import type { DirectionOutage } from '@redress/api';
import type { DirectionUsed } from '@redress/contracts';

/** The outage, if any, after a step that was taken under this direction. */
export function outageAfter(
  before: DirectionOutage | undefined,
  { source, key, version, lastKnown }: DirectionUsed,
  time: string,
): DirectionOutage | undefined {
  if (!lastKnown) return undefined;
  const goesOn = before?.source === source && before.key === key;
  return { source, key, version, since: goesOn ? before.since : time };
}
