// Each decorator states a field once, as a class-validator rule and as JSON Schema.
import {
  IsOptional,
  ValidateBy,
  ValidateNested,
  isEmail,
  isISO8601,
  isObject,
  isRFC3339,
  isURL,
} from 'class-validator';
import { MAX_AMOUNT, isAmount, isCurrency } from '../money';
import { declareField, schemaOf, type Field, type Shape } from './shape';

/** Of an HTTP body or an inbound message. */
export const MAX_INPUT_BYTES = 256 * 1024;
export const MAX_ID_LENGTH = 200;
export const MAX_TEXT_LENGTH = 4000;

const ID = new RegExp(`^[^\\p{C}]{1,${MAX_ID_LENGTH}}$`, 'u');

export const isId = (value: unknown): value is string => typeof value === 'string' && ID.test(value);

export const isTimestamp = (value: unknown): value is string =>
  typeof value === 'string' &&
  isRFC3339(value) &&
  // Only the strict check knows how long a month is, and it is slow.
  isISO8601(value, { strict: value.slice(8, 10) > '28', strictSeparator: true }) &&
  !Number.isNaN(Date.parse(value));

function field(description: Partial<Field>, ...rules: PropertyDecorator[]): PropertyDecorator {
  return (prototype, name) => {
    declareField(prototype.constructor, String(name), description);
    for (const rule of rules) rule(prototype, name);
  };
}

function mustBe(expected: string, holds: (value: unknown) => boolean): PropertyDecorator {
  const validator = { validate: holds, defaultMessage: () => `must be ${expected}` };
  return field({ holds }, ValidateBy({ name: 'mustBe', validator }));
}

export const Optional = (): PropertyDecorator => field({ optional: true }, IsOptional());

export const Id = (): PropertyDecorator =>
  field(
    { schema: { type: 'string', minLength: 1, maxLength: MAX_ID_LENGTH } },
    mustBe(`text of 1 to ${MAX_ID_LENGTH} printable characters`, isId),
  );

export const Ids = (max: number): PropertyDecorator =>
  field(
    { schema: { type: 'array', maxItems: max, items: { type: 'string' } } },
    mustBe(
      `a list of at most ${max} ids`,
      (ids) => Array.isArray(ids) && ids.length <= max && ids.every(isId),
    ),
  );

export const Text = (max = MAX_TEXT_LENGTH, { blank = false } = {}): PropertyDecorator =>
  field(
    { schema: { type: 'string', ...(max < Infinity && { maxLength: max }) } },
    mustBe(
      `text of at most ${max} characters${blank ? '' : ' that is not blank'}`,
      (text) => typeof text === 'string' && text.length <= max && (blank || text.trim() !== ''),
    ),
  );

export const Texts = (): PropertyDecorator =>
  field(
    { schema: { type: 'array', items: { type: 'string' } } },
    mustBe(
      'a list of texts',
      (list) => Array.isArray(list) && list.every((text) => typeof text === 'string'),
    ),
  );

export const Email = (): PropertyDecorator =>
  field(
    { schema: { type: 'string', format: 'email' } },
    mustBe('an email address', (text) => typeof text === 'string' && !/\p{C}/u.test(text) && isEmail(text)),
  );

export const isWebAddress = (text: unknown): text is string =>
  typeof text === 'string' && isURL(text, { protocols: ['http', 'https'], require_protocol: true });

export const WebAddress = (): PropertyDecorator =>
  field({ schema: { type: 'string', format: 'uri' } }, mustBe('an http or https URL', isWebAddress));

export const Flag = (): PropertyDecorator =>
  field(
    { schema: { type: 'boolean' } },
    mustBe('true or false', (value) => typeof value === 'boolean'),
  );

export const Count = (min = 0, max = Number.MAX_SAFE_INTEGER): PropertyDecorator =>
  field(
    { schema: { type: 'integer', minimum: min, maximum: max } },
    mustBe(
      max === Number.MAX_SAFE_INTEGER
        ? `a whole number, ${min} or more`
        : `a whole number from ${min} to ${max}`,
      (count) => typeof count === 'number' && Number.isInteger(count) && count >= min && count <= max,
    ),
  );

export const Amount = (): PropertyDecorator =>
  field(
    { schema: { type: 'integer', minimum: 0, maximum: MAX_AMOUNT, description: 'In minor units' } },
    mustBe(`a whole number of minor units from 0 to ${MAX_AMOUNT}, such as 8640 for 86.40 USD`, isAmount),
  );

export const Currency = (): PropertyDecorator =>
  field(
    { schema: { type: 'string', pattern: '^[A-Z]{3}$', description: 'ISO 4217', example: 'USD' } },
    mustBe('an ISO 4217 currency code in capitals, such as USD', isCurrency),
  );

export const AmountPerCurrency = (): PropertyDecorator =>
  field(
    { schema: { type: 'object', additionalProperties: { type: 'integer', minimum: 0 } } },
    mustBe(
      'whole amounts in minor units by ISO 4217 code, such as { USD: 10000 }',
      (limits) =>
        isObject(limits) &&
        Object.entries(limits).every(([code, limit]) => isCurrency(code) && isAmount(limit)),
    ),
  );

export const Timestamp = (): PropertyDecorator =>
  field(
    { schema: { type: 'string', format: 'date-time' } },
    mustBe('an RFC 3339 time, such as 2026-09-04T10:00:00Z', isTimestamp),
  );

export const OneOf = (values: readonly string[]): PropertyDecorator =>
  field(
    { schema: { type: 'string', enum: values } },
    mustBe(`one of ${values.join(', ')}`, (value) => typeof value === 'string' && values.includes(value)),
  );

/** A list of codes that later releases may lengthen. One that this release does not know reads as `otherwise`. */
export const OneOfOr = <Code extends string>(
  values: readonly Code[],
  otherwise: NoInfer<Code>,
): PropertyDecorator =>
  field(
    {
      schema: { type: 'string', 'x-extensible-enum': values },
      read: (value) =>
        typeof value === 'string' ? (values.find((code) => code === value) ?? otherwise) : value,
    },
    mustBe('text', (value) => typeof value === 'string'),
  );

/** An object that is passed on as it is. */
export const Opaque = (): PropertyDecorator =>
  field({ schema: { type: 'object' } }, mustBe('an object', isObject));

export const Nested = (shape: Shape): PropertyDecorator =>
  field({ schema: schemaOf(shape), nested: shape }, mustBe('an object', isObject), ValidateNested());

export const ListOf = (shape: Shape, { min = 0, max = Infinity } = {}): PropertyDecorator =>
  field(
    {
      schema: {
        type: 'array',
        items: schemaOf(shape),
        minItems: min,
        ...(max < Infinity && { maxItems: max }),
      },
      nested: shape,
    },
    mustBe(
      max < Infinity ? `a list of ${min} to ${max} objects` : 'a list of objects',
      (list) => Array.isArray(list) && list.length >= min && list.length <= max && list.every(isObject),
    ),
    ValidateNested(),
  );
