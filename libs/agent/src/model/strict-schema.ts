import type { JsonSchema } from '@redress/contracts';
import { isObject } from 'class-validator';

/** Strict tools want closed objects whose every property is required, so an optional one becomes nullable. */
export function strictly(schema: object): JsonSchema {
  const { minLength, maxLength, properties, required, items, ...rest }: JsonSchema = { ...schema };
  if (isObject(items)) return { ...rest, items: strictly(items) };
  if (!isObject(properties)) return rest;
  const closed = Object.entries(properties).map(
    ([name, property]: [string, unknown]): [string, JsonSchema] => {
      const own = isObject(property) ? strictly(property) : {};
      return [
        name,
        Array.isArray(required) && required.includes(name) ? own : { anyOf: [own, { type: 'null' }] },
      ];
    },
  );
  return {
    ...rest,
    properties: Object.fromEntries(closed),
    required: Object.keys(properties),
    additionalProperties: false,
  };
}
