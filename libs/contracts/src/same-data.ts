import { isObject } from 'class-validator';

type Fields = Record<string, unknown>;

const storedKeysOf = (fields: Fields): string[] =>
  Object.keys(fields).filter((key) => fields[key] !== undefined);

/** Whether two values are the same once stored: classes, the order of keys and undefined fields do not count. */
export function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, i) => sameData(item ?? null, b[i] ?? null));
  if (!isObject<Fields>(a) || !isObject<Fields>(b)) return false;
  const keys = storedKeysOf(a);
  return (
    keys.length === storedKeysOf(b).length &&
    keys.every((key) => Object.hasOwn(b, key) && sameData(a[key], b[key]))
  );
}
