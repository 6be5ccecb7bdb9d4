// An older service drops a field that it does not know, and dead-letters an unknown reason. So an event that holds
// anything which is marked here travels as a new type, `<Type>.v2`, which an older service ignores. Any other event
// keeps its released type. Folds and handlers see one type, with the fields of both.
import 'reflect-metadata';
import { isObject } from 'class-validator';
import { fieldsOf, type DtoClass, type JsonSchema } from './dto';

const ADDITION = Symbol('addition');
const SUFFIX = '.v2';

export interface Addition {
  isUsedBy(value: unknown): boolean;
  /** The field's schema in the released type, or undefined if it has no such field. */
  released(schema: JsonSchema): JsonSchema | undefined;
}

const added =
  (addition: Addition): PropertyDecorator =>
  (prototype, name) =>
    Reflect.defineMetadata(ADDITION, addition, prototype, name);

export const V2Field = (): PropertyDecorator => added({ isUsedBy: () => true, released: () => undefined });

export const V2Values = (values: readonly unknown[]): PropertyDecorator =>
  added({
    isUsedBy: (value) => values.includes(value),
    released: (schema) => ({
      ...schema,
      ...(Array.isArray(schema.enum) && { enum: schema.enum.filter((value) => !values.includes(value)) }),
    }),
  });

export const V2WhenEmpty = (): PropertyDecorator =>
  added({
    isUsedBy: (list) => Array.isArray(list) && list.length === 0,
    released: (schema) => ({ ...schema, minItems: 1 }),
  });

const isAddition = (value: unknown): value is Addition => isObject(value) && 'isUsedBy' in value;

export function additionTo(dto: DtoClass, name: string): Addition | undefined {
  const prototype: unknown = dto.prototype;
  const addition: unknown = isObject(prototype) && Reflect.getMetadata(ADDITION, prototype, name);
  return isAddition(addition) ? addition : undefined;
}

interface Lead {
  name: string;
  addition?: Addition;
  nested?: DtoClass;
}

const leadsByClass = new WeakMap<DtoClass, Lead[]>();

/** The fields that are marked or hold one that is, so that an append looks at no others. */
function leadsIn(dto: DtoClass): Lead[] {
  let leads = leadsByClass.get(dto);
  if (!leads) {
    leads = [...fieldsOf(dto)]
      .map(([name, { nested }]) => ({ name, addition: additionTo(dto, name), nested }))
      .filter(({ addition, nested }) => addition ?? (nested && hasV2(nested)));
    leadsByClass.set(dto, leads);
  }
  return leads;
}

export const hasV2 = (dto: DtoClass): boolean => leadsIn(dto).length > 0;

function usesV2(dto: DtoClass, data: unknown): boolean {
  if (Array.isArray(data)) return data.some((entry) => usesV2(dto, entry));
  if (!isObject<Record<string, unknown>>(data)) return false;
  return leadsIn(dto).some(({ name, addition, nested }) => {
    const value = data[name];
    if (value === undefined) return false;
    return addition?.isUsedBy(value) === true || (nested !== undefined && usesV2(nested, value));
  });
}

export const v2Of = (type: string): string => type + SUFFIX;

/** The type under which an event is stored and published. */
export const versionedType = (type: string, dto: DtoClass | undefined, data: object): string =>
  dto && usesV2(dto, data) ? v2Of(type) : type;

export const baseTypeOf = (type: string): string =>
  type.endsWith(SUFFIX) ? type.slice(0, -SUFFIX.length) : type;
