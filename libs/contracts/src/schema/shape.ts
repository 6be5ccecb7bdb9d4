/** A class whose fields carry the decorators of `fields.ts`. */
export type Shape<T extends object = object> = new () => T;

export type JsonSchema = Record<string, unknown>;

export interface Field {
  schema: JsonSchema;
  optional: boolean;
  /** The shape of the value, or of each entry where the value is a list. */
  nested?: Shape;
  /** The class-validator rule's own test. */
  holds: (value: unknown) => boolean;
  /** Applied before validation. */
  read?: (value: unknown) => unknown;
}

const declared = new Map<unknown, Map<string, Field>>();

export function declareField(owner: unknown, name: string, field: Partial<Field>): void {
  // Decorators run after the parent class is complete, so its fields can be copied once.
  const fields = declared.get(owner) ?? new Map(fieldsOf(owner));
  const {
    schema = {},
    optional = false,
    holds = () => true,
    nested,
    read,
  } = { ...fields.get(name), ...field };
  fields.set(name, { schema, optional, holds, nested, read });
  declared.set(owner, fields);
}

export function fieldsOf(shape: unknown): ReadonlyMap<string, Field> {
  if (shape === null) return new Map();
  return declared.get(shape) ?? fieldsOf(Object.getPrototypeOf(shape));
}

/** One description of a shape serves the API docs, the message docs and the model's tools. */
export function schemaOf(shape: Shape): JsonSchema {
  const fields = [...fieldsOf(shape)];
  const required = fields.filter(([, field]) => !field.optional).map(([name]) => name);
  return {
    type: 'object',
    properties: Object.fromEntries(fields.map(([name, field]) => [name, field.schema])),
    ...(required.length > 0 && { required }),
  };
}
