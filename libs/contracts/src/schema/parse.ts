import { isObject, validateSync, type ValidationError } from 'class-validator';
import { fieldsOf, type Shape } from './shape';

export interface FieldError {
  /** A path such as `items[0].unitPrice`. */
  field: string;
  message: string;
}

type Fields = Record<string, unknown>;

/** Whether every rule has held so far. */
interface Verdict {
  holds: boolean;
}

const MAX_ERRORS_SHOWN = 20;

export class InvalidInput extends Error {
  readonly errors: FieldError[];

  constructor(errors: FieldError[]) {
    const shown = errors.slice(0, MAX_ERRORS_SHOWN);
    super(shown.map(({ field, message }) => `${field} ${message}`).join('; '));
    this.errors = shown;
  }
}

/**
 * Checks `input` against a shape and returns its known fields; `null` counts as absent. Unknown fields are
 * dropped, so that a newer sender can add some, unless `exact` asks to report them as the typos they may be.
 */
export function parse<T extends object>(shape: Shape<T>, input: unknown, { exact = false } = {}): T {
  if (!isObject<Fields>(input)) throw new InvalidInput([{ field: 'body', message: 'must be a JSON object' }]);
  const verdict: Verdict = { holds: true };
  const value = instantiate(shape, input, verdict);
  const errors = exact ? unknownFieldsOf(shape, input, '') : [];
  // class-validator's own walk costs ten times what its rules do, so it runs only to name what broke one.
  if (!verdict.holds) {
    const invalid = validateSync(value, { stopAtFirstError: true, forbidUnknownValues: false });
    errors.push(...invalid.flatMap((error) => flatten(error, '')));
  }
  if (!verdict.holds || errors.length > 0) throw new InvalidInput(errors);
  return value;
}

function instantiate<T extends object>(shape: Shape<T>, input: Fields, verdict: Verdict): T {
  const instance = new shape();
  if (isObject<Fields>(instance)) fill(instance, shape, input, verdict);
  return instance;
}

function fill(instance: Fields, shape: Shape, input: Fields, verdict: Verdict): void {
  fieldsOf(shape).forEach(({ nested, read, optional, holds }, name) => {
    const given = input[name] ?? instance[name];
    if (given === undefined) {
      verdict.holds &&= optional;
      return;
    }
    const built = nested ? instantiateAll(nested, given, verdict) : given;
    const value = read ? read(built) : built;
    verdict.holds &&= holds(value);
    instance[name] = value;
  });
}

function instantiateAll(shape: Shape, value: unknown, verdict: Verdict): unknown {
  const build = (entry: unknown): unknown =>
    isObject<Fields>(entry) ? instantiate(shape, entry, verdict) : entry;
  return Array.isArray(value) ? value.map(build) : build(value);
}

function unknownFieldsOf(shape: Shape, input: unknown, path: string): FieldError[] {
  if (Array.isArray(input))
    return input.flatMap((entry, i) => unknownFieldsOf(shape, entry, `${path}[${i}]`));
  if (!isObject(input)) return [];
  return Object.entries(input).flatMap(([name, value]) => {
    const field = fieldsOf(shape).get(name);
    if (!field) return [{ field: join(path, name), message: 'is not a known field' }];
    return field.nested ? unknownFieldsOf(field.nested, value, join(path, name)) : [];
  });
}

function flatten(error: ValidationError, parent: string): FieldError[] {
  const field = join(parent, error.property);
  const [message] = Object.values(error.constraints ?? {});
  if (message) return [{ field, message: error.value === undefined ? 'is required' : message }];
  return (error.children ?? []).flatMap((child) => flatten(child, field));
}

function join(path: string, name: string): string {
  if (/^\d+$/.test(name)) return `${path}[${name}]`;
  return path === '' ? name : `${path}.${name}`;
}
