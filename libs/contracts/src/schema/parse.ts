import { isObject, validateSync, type ValidationError } from 'class-validator';
import { fieldsOf, type Shape } from './shape';

export interface FieldError {
  /** A path such as `items[0].unitPrice`. */
  field: string;
  message: string;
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
  if (!isObject(input)) throw new InvalidInput([{ field: 'body', message: 'must be a JSON object' }]);
  const unknown: FieldError[] | undefined = exact ? [] : undefined;
  const value = instantiate(shape, input, '', unknown);
  const invalid = validateSync(value, { stopAtFirstError: true, forbidUnknownValues: false });
  const errors = [...(unknown ?? []), ...invalid.flatMap((error) => flatten(error, ''))];
  if (errors.length > 0) throw new InvalidInput(errors);
  return value;
}

function instantiate<T extends object>(
  shape: Shape<T>,
  input: object,
  path: string,
  unknown?: FieldError[],
): T {
  const fields = fieldsOf(shape);
  const instance = new shape();
  for (const [name, value] of Object.entries(input)) {
    const field = fields.get(name);
    if (!field) unknown?.push({ field: join(path, name), message: 'is not a known field' });
    if (!field || value === null || value === undefined) continue;
    const { nested } = field;
    const at = join(path, name);
    const build = (entry: unknown, entryPath: string): unknown =>
      nested && isObject(entry) ? instantiate(nested, entry, entryPath, unknown) : entry;
    const built = Array.isArray(value)
      ? value.map((entry, i) => build(entry, `${at}[${i}]`))
      : build(value, at);
    Reflect.set(instance, name, field.read ? field.read(built) : built);
  }
  return instance;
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
