import { breakingChanges } from '@redress/compatibility';
import { isObject } from 'class-validator';

type Json = Record<string, unknown>;

const SCHEMAS = '#/components/schemas/';

const objectIn = (value: unknown): Json => (isObject<Json>(value) ? value : {});
const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Parameters and roles become an object's fields, so that their order is free and optional ones may be added. */
function comparableOperation({ parameters, 'x-roles': roles, tags, ...operation }: Json): Json {
  const named = listIn(parameters)
    .map(objectIn)
    .map((parameter): [string, Json] => [`${String(parameter.in)} ${String(parameter.name)}`, parameter]);
  return {
    ...operation,
    parameters: {
      properties: Object.fromEntries(named),
      required: named.filter(([, { required }]) => required).map(([name]) => name),
    },
    roles: { properties: Object.fromEntries(listIn(roles).map((role) => [String(role), true])) },
  };
}

/** Lists the operations by method and path, where the check allows new ones. */
function comparable(document: unknown): Json {
  const { paths, ...rest } = objectIn(document);
  const operations = Object.entries(objectIn(paths)).flatMap(([path, methods]) =>
    Object.entries(objectIn(methods)).map(([method, operation]): [string, Json] => [
      `${method.toUpperCase()} ${path}`,
      comparableOperation(objectIn(operation)),
    ]),
  );
  return { ...rest, operations: Object.fromEntries(operations) };
}

/** The names of the schemas that `node` refers to, directly or not. */
function schemasBehind(node: unknown, schemas: Json, found = new Set<string>()): Set<string> {
  const name = String(objectIn(node).$ref).replace(SCHEMAS, '');
  if (name in schemas && !found.has(name)) schemasBehind(schemas[name], schemas, found.add(name));
  if (typeof node === 'object' && node !== null)
    for (const child of Object.values(node)) schemasBehind(child, schemas, found);
  return found;
}

/**
 * Every difference between two OpenAPI documents that is not a pure addition. A list of codes may grow with a feature
 * that the shop turns on, and a field may become optional unless a response holds it.
 */
export function breakingApiChanges(before: unknown, after: unknown): string[] {
  const [was, is] = [comparable(before), comparable(after)];
  const responses = Object.values(objectIn(was.operations)).map((operation) => objectIn(operation).responses);
  const inResponses = schemasBehind(responses, objectIn(objectIn(was.components).schemas));
  function isOnlySent(path: string): boolean {
    if (path.endsWith('/parameters/required')) return true;
    const [, name] = /^\/components\/schemas\/([^/]+)\/required$/.exec(path) ?? [];
    return name !== undefined && !inResponses.has(name);
  }
  return breakingChanges(was, is, { values: () => true, required: isOnlySent });
}
