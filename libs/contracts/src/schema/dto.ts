// Reads what the decorators of class-validator and class-transformer have declared about a class.
import { TransformationType, type TypeOptions } from 'class-transformer';
import { defaultMetadataStorage as transformations } from 'class-transformer/cjs/storage.js';
import { IS_OPTIONAL, ValidationTypes, getMetadataStorage, type MetadataStorage } from 'class-validator';

/** A class whose fields carry class-validator's decorators: the stock ones, or those of `fields.ts`. */
export type DtoClass<T extends object = object> = new () => T;

export type JsonSchema = Record<string, unknown>;

export type Rule = ReturnType<MetadataStorage['getTargetValidationMetadatas']>[number];

/** What a decorator of `fields.ts` gives class-validator as its rule's constraint. */
export class Constraint {
  constructor(
    readonly schema: JsonSchema,
    readonly holds: (value: unknown) => boolean,
    /** Converts the value before it is validated. */
    readonly read?: (value: unknown) => unknown,
  ) {}
}

/** A discriminated union: the value's `property` says which class it has. */
export interface Union {
  property: string;
  variants: ReadonlyMap<unknown, DtoClass>;
}

export interface Field {
  optional: boolean;
  constraint?: Constraint;
  /** The rules that only class-validator can apply. */
  stockRules: Rule[];
  /** The class of the value, or of each entry where the value is a list. */
  nested?: DtoClass;
  union?: Union;
  /** The field is `@ValidateNested({ each: true })`. */
  isList: boolean;
  /** The field has a `@Transform`, or a `@Type` such as `Number`, which class-transformer must apply. */
  isTransformed: boolean;
}

const fieldsByClass = new WeakMap<DtoClass, ReadonlyMap<string, Field>>();

/** Inherited fields come first. */
export function fieldsOf(dto: DtoClass): ReadonlyMap<string, Field> {
  let fields = fieldsByClass.get(dto);
  if (!fields) {
    fields = new Map([...rulesOf(dto)].map(([name, rules]) => [name, describe(dto, name, rules)]));
    fieldsByClass.set(dto, fields);
  }
  return fields;
}

const isClass = (value: unknown): value is DtoClass => typeof value === 'function' && 'prototype' in value;

/** As in class-validator, a class's own rules for a field replace the inherited ones of the same type. */
function rulesOf(dto: DtoClass): Map<string, Rule[]> {
  const parent: unknown = Object.getPrototypeOf(dto);
  const rules = isClass(parent) ? rulesOf(parent) : new Map<string, Rule[]>();
  const own = getMetadataStorage()
    .getTargetValidationMetadatas(dto, '', true, false)
    .filter(({ target }) => target === dto);
  for (const rule of own) {
    const staying = (rules.get(rule.propertyName) ?? []).filter(
      ({ target, type }) => target === dto || type !== rule.type,
    );
    rules.set(rule.propertyName, [...staying, rule]);
  }
  return rules;
}

function constraintOf({ constraints }: Partial<Rule>): Constraint | undefined {
  const first: unknown = constraints?.[0];
  return first instanceof Constraint ? first : undefined;
}

function describe(dto: DtoClass, name: string, rules: Rule[]): Field {
  const nesting = rules.find(({ type }) => type === ValidationTypes.NESTED_VALIDATION);
  const own = rules.find(constraintOf);
  const [type] = [transformations.findTypeMetadata(dto, name)].filter(Boolean);
  const declared: unknown = type?.typeFunction();
  if (nesting && !isClass(declared))
    throw new TypeError(`${dto.name}.${name} has @ValidateNested, and needs @Type to say what it holds`);
  const transforms = transformations.findTransformMetadatas(dto, name, TransformationType.PLAIN_TO_CLASS);
  return {
    optional: rules.some((rule) => rule.type === ValidationTypes.CONDITIONAL_VALIDATION),
    constraint: own && constraintOf(own),
    stockRules: rules.filter(
      (rule) => rule !== own && rule.name !== IS_OPTIONAL && !(own && rule === nesting),
    ),
    nested: nesting && isClass(declared) ? declared : undefined,
    union: unionOf(type?.options.discriminator),
    isList: nesting?.each === true,
    isTransformed: transforms.length > 0 || (type !== undefined && !nesting),
  };
}

function unionOf(discriminator: TypeOptions['discriminator']): Union | undefined {
  if (!discriminator) return undefined;
  const { property, subTypes } = discriminator;
  return { property, variants: new Map(subTypes.map(({ name, value }) => [name, value])) };
}
