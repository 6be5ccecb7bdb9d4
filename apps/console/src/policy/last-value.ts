import type { Rulebook } from '@redress/contracts';
import { useState } from 'react';
import { usePagedQuery } from '../api/queries';

/** What a setting was before it was turned off: in this draft, or else in the newest of the recent versions that had it. */
export function useLastValue<T>(
  value: T | undefined,
  settingIn: (rulebook: Rulebook) => T | undefined,
): T | undefined {
  const [last, setLast] = useState(value);
  if (value !== undefined && value !== last) setLast(value);
  const versions = usePagedQuery('GET /v1/rulebooks', {}).data ?? [];
  return last ?? versions.map(({ rulebook }) => settingIn(rulebook)).find((each) => each !== undefined);
}
