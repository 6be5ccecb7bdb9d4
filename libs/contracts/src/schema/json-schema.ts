import { ValidationTypes } from 'class-validator';
import { validationMetadataArrayToSchemas } from 'class-validator-jsonschema';
import { fieldsOf, type DtoClass, type Field, type JsonSchema, type Rule, type Union } from './dto';
import { additionTo } from './type-versions';

type Describe = (nested: DtoClass) => JsonSchema;

/** One description serves the API docs, the message docs and the model's tools. Nested classes are inlined by default. */
export function schemaOf(dto: DtoClass, describeNested: Describe = (nested) => schemaOf(nested)): JsonSchema {
  const fields = [...fieldsOf(dto)];
  const required = fields.filter(([, field]) => !field.optional).map(([name]) => name);
  return {
    type: 'object',
    properties: Object.fromEntries(
      fields.map(([name, field]) => [name, schemaOfField(field, describeNested)]),
    ),
    ...(required.length > 0 && { required }),
  };
}

/** The schema of an event's released type, without what only `<Type>.v2` may hold. */
export function releasedSchemaOf(dto: DtoClass): JsonSchema {
  const properties = [...fieldsOf(dto)].flatMap(([name, field]) => {
    const current = schemaOfField(field, releasedSchemaOf);
    const addition = additionTo(dto, name);
    const released = addition ? addition.released(current) : current;
    return released ? [[name, released] as const] : [];
  });
  return { ...schemaOf(dto), properties: Object.fromEntries(properties) };
}

export function schemaOfField(
  field: Field,
  describeNested: Describe = (nested) => schemaOf(nested),
): JsonSchema {
  const { constraint, stockRules, nested, union, isList } = field;
  const own = { ...constraint?.schema, ...schemaOfStock(stockRules) };
  if (!nested) return own;
  const value = union ? schemaOfUnion(union, describeNested) : describeNested(nested);
  const { items: _, ...limits } = own;
  return isList || own.type === 'array' ? { type: 'array', items: value, ...limits } : value;
}

const schemaOfUnion = ({ property, variants }: Union, describeNested: Describe): JsonSchema => ({
  oneOf: [...variants].map(([name, variant]) => ({
    allOf: [describeNested(variant), { properties: { [property]: { enum: [name] } }, required: [property] }],
  })),
});

function schemaOfStock(rules: Rule[]): JsonSchema {
  // The converters go by a rule's name, and group rules by their class and field.
  const converted = rules
    .filter(({ type }) => type !== ValidationTypes.NESTED_VALIDATION)
    .map((rule) => ({ ...rule, type: rule.name ?? rule.type, target: Object, propertyName: 'field' }));
  return { ...validationMetadataArrayToSchemas(converted).Object?.properties?.field };
}
