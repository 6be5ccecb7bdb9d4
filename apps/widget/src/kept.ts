// What outlives a reload. It is kept for the tab alone, and a browser may refuse even that.
import { useState } from 'preact/hooks';

const keyOf = (name: string): string => `redress ${name}`;

export function kept<T>(name: string, otherwise: T): T {
  try {
    const json = sessionStorage.getItem(keyOf(name));
    // eslint-disable-next-line @typescript-eslint/no-unsafe-return -- Only `keep` writes under these keys.
    return json === null ? otherwise : JSON.parse(json);
  } catch {
    return otherwise;
  }
}

export function keep(name: string, value: unknown): void {
  try {
    if (value === undefined) sessionStorage.removeItem(keyOf(name));
    else sessionStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {
    // The chat works on, and forgets at a reload.
  }
}

export function useKept<T>(name: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => kept(name, initial));
  return [
    value,
    (next) => {
      keep(name, next === initial ? undefined : next);
      setValue(next);
    },
  ];
}
