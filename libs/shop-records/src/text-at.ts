import { isObject } from 'class-validator';

/** The text at a path. Stripe gives many fields as an id or, when asked to, as the whole object. */
export function textAt(value: unknown, ...path: string[]): string | undefined {
  const found = path.reduce((at, key): unknown => (isObject(at) ? Reflect.get(at, key) : undefined), value);
  return typeof found === 'string' ? found.trim() || undefined : undefined;
}
