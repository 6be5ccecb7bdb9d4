import { schemaOf, type JsonSchema, type DtoClass } from '@redress/contracts';

const PREFIX = '#/components/schemas/';

/** Decorators describe a route when its file loads, before there is an app to keep this. */
const named = new Map<string, { dto: DtoClass; schema: JsonSchema }>();

/** A reference to a class's schema in the OpenAPI document, where it stands under the class's name. */
export function refTo(dto: DtoClass): { $ref: string } {
  const $ref = PREFIX + dto.name;
  if (!named.has($ref)) {
    const schema = schemaOf(dto, refTo);
    // A nested class may have taken the name meanwhile.
    if (!named.has($ref)) named.set($ref, { dto, schema });
  }
  if (named.get($ref)?.dto !== dto)
    throw new TypeError(`Two classes of the HTTP API are named ${dto.name}. Rename the newer one.`);
  return { $ref };
}

/** The schemas that the routes refer to, directly or not, in the order of their names. */
export function schemasUsedBy(paths: object): Record<string, JsonSchema> {
  const used = new Map<string, JsonSchema>();
  function collect(node: unknown): void {
    if (typeof node !== 'object' || node === null) return;
    const target = '$ref' in node ? named.get(String(node.$ref)) : undefined;
    if (target) used.set(target.dto.name, target.schema);
    Object.values(target?.schema ?? node).forEach(collect);
  }
  collect(paths);
  return Object.fromEntries([...used].sort(([a], [b]) => (a < b ? -1 : 1)));
}
