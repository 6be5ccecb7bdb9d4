import { plainToInstance } from 'class-transformer';
import { isObject, validateSync, type ValidationError } from 'class-validator';
import { fieldsOf, type DtoClass, type Field } from './dto';

export interface FieldError {
  /** A path such as `items[0].unitPrice`. */
  field: string;
  message: string;
}

type Fields = Record<string, unknown>;

/** What a walk through the input has found so far. */
interface Walk {
  holds: boolean;
  metStockRule: boolean;
}

const MAX_ERRORS_SHOWN = 20;
const NOT_KNOWN = 'is not a known field';

export class InvalidInput extends Error {
  readonly errors: FieldError[];

  constructor(errors: FieldError[]) {
    const shown = errors.slice(0, MAX_ERRORS_SHOWN);
    super(shown.map(({ field, message }) => `${field} ${message}`).join('; '));
    this.errors = shown;
  }
}

/**
 * Checks `input` against a DTO and returns its known fields; `null` counts as absent. Unknown fields are
 * dropped, so that a newer sender can add some, unless `exact` asks to report them as the typos they may be.
 */
export function parse<T extends object>(dto: DtoClass<T>, input: unknown, { exact = false } = {}): T {
  if (!isObject<Fields>(input)) throw new InvalidInput([{ field: 'body', message: 'must be a JSON object' }]);
  const walk: Walk = { holds: true, metStockRule: false };
  const value = instantiate(dto, input, walk);
  if (walk.holds && !walk.metStockRule && !exact) return value;
  const errors = unknownsIn(dto, input, '', exact);
  // class-validator's own walk costs ten times what the rules do, so those of `fields.ts` need it only to name an error.
  if (!walk.holds || walk.metStockRule) {
    const invalid = validateSync(value, { stopAtFirstError: true, forbidUnknownValues: false });
    errors.push(...invalid.flatMap((error) => flatten(error, '')));
  }
  // Only a stock condition, such as `@ValidateIf`, can excuse a rule that did not hold.
  if (errors.length > 0 || !(walk.holds || walk.metStockRule)) throw new InvalidInput(errors);
  return value;
}

/** The paths of the fields that `parse` drops. */
export const unknownFieldsIn = (dto: DtoClass, input: unknown): string[] =>
  (isObject<Fields>(input) ? unknownsIn(dto, input, '', true) : [])
    .filter(({ message }) => message === NOT_KNOWN)
    .map(({ field }) => field);

function instantiate<T extends object>(dto: DtoClass<T>, input: Fields, walk: Walk): T {
  const instance = new dto();
  if (isObject<Fields>(instance)) fill(instance, dto, input, walk);
  return instance;
}

function fill(instance: Fields, dto: DtoClass, input: Fields, walk: Walk): void {
  fieldsOf(dto).forEach((field, name) => {
    const { constraint, stockRules, optional, nested } = field;
    const given = givenFor(name, field, dto, input) ?? instance[name];
    walk.metStockRule ||= stockRules.length > 0;
    if (given === undefined) {
      walk.holds &&= optional || !constraint;
      return;
    }
    const built = nested ? instantiateAll(field, given, walk) : given;
    const value = constraint?.read ? constraint.read(built) : built;
    walk.holds &&= constraint?.holds(value) ?? true;
    instance[name] = value;
  });
}

function givenFor(name: string, { isTransformed }: Field, dto: DtoClass, input: Fields): unknown {
  return isTransformed ? Reflect.get(plainToInstance(dto, input), name) : input[name];
}

const classOf = ({ nested, union }: Field, entry: Fields): DtoClass | undefined =>
  union ? union.variants.get(entry[union.property]) : nested;

function instantiateAll(field: Field, value: unknown, walk: Walk): unknown {
  function build(entry: unknown): unknown {
    if (!isObject<Fields>(entry)) return entry;
    const dto = classOf(field, entry);
    if (!dto) {
      walk.holds = false;
      return {};
    }
    const instance = instantiate(dto, entry, walk);
    const { union } = field;
    return union ? Object.assign(instance, { [union.property]: entry[union.property] }) : instance;
  }
  return Array.isArray(value) ? value.map(build) : build(value);
}

/** Finds what class-validator never sees: a union's unknown variant and, if `exact`, an unknown field. */
function unknownsIn(dto: DtoClass, input: Fields, path: string, exact: boolean): FieldError[] {
  return Object.entries(input).flatMap(([name, value]) => {
    const field = fieldsOf(dto).get(name);
    if (field) return field.nested ? unknownsInValue(field, value, join(path, name), exact) : [];
    return exact ? [{ field: join(path, name), message: NOT_KNOWN }] : [];
  });
}

function unknownsInValue(field: Field, value: unknown, path: string, exact: boolean): FieldError[] {
  if (Array.isArray(value))
    return value.flatMap((entry, i) => unknownsInValue(field, entry, `${path}[${i}]`, exact));
  if (!isObject<Fields>(value)) return [];
  const dto = classOf(field, value);
  if (!field.union) return dto ? unknownsIn(dto, value, path, exact) : [];
  const { property, variants } = field.union;
  if (!dto)
    return [{ field: join(path, property), message: `must be one of ${[...variants.keys()].join(', ')}` }];
  const { [property]: _, ...others } = value;
  return unknownsIn(dto, others, path, exact);
}

function flatten(error: ValidationError, parent: string): FieldError[] {
  const field = join(parent, error.property);
  const [message] = Object.values(error.constraints ?? {});
  if (!message) return (error.children ?? []).flatMap((child) => flatten(child, field));
  // A stock message begins with the field's name, which the path already gives.
  const cause = message.startsWith(`${error.property} `) ? message.slice(error.property.length + 1) : message;
  return [{ field, message: error.value === undefined ? 'is required' : cause }];
}

function join(path: string, name: string): string {
  if (/^\d+$/.test(name)) return `${path}[${name}]`;
  return path === '' ? name : `${path}.${name}`;
}
