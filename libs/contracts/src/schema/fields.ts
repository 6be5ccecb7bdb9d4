// Custom class-validator decorators for Redress's kinds of field. Each states its JSON Schema and a message for people.
import 'reflect-metadata';
import { Type } from 'class-transformer';
import {
  ValidateBy,
  ValidateNested,
  isEmail,
  isISO31661Alpha2,
  isISO8601,
  isObject,
  isRFC3339,
  isURL,
} from 'class-validator';
import { MAX_AMOUNT, isAmount, isCurrency } from '../money';
import { Constraint, type DtoClass, type JsonSchema } from './dto';

/** The largest size of an HTTP body or an inbound message. */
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

function rule(
  schema: JsonSchema,
  expected: string | ((given: unknown) => string),
  holds: Constraint['holds'],
  read?: Constraint['read'],
): PropertyDecorator {
  return ValidateBy({
    name: 'mustBe',
    constraints: [new Constraint(schema, holds, read)],
    validator: {
      validate: holds,
      defaultMessage: (about) =>
        typeof expected === 'string' ? `must be ${expected}` : expected(about?.value),
    },
  });
}

function nesting(dto: DtoClass, container: PropertyDecorator): PropertyDecorator {
  return (prototype, name) => {
    for (const decorate of [container, ValidateNested(), Type(() => dto)]) decorate(prototype, name);
  };
}

export const Id = (): PropertyDecorator =>
  rule(
    { type: 'string', minLength: 1, maxLength: MAX_ID_LENGTH },
    `text of 1 to ${MAX_ID_LENGTH} printable characters`,
    isId,
  );

/** The `sub` of a token, as someone types it. A space around it would silently name nobody. */
export const StaffName = (): PropertyDecorator =>
  rule(
    { type: 'string', minLength: 1, maxLength: MAX_ID_LENGTH },
    `text of 1 to ${MAX_ID_LENGTH} printable characters`,
    isId,
    (name) => (typeof name === 'string' ? name.trim() : name),
  );

export const Ids = (max: number): PropertyDecorator =>
  rule(
    { type: 'array', maxItems: max, items: { type: 'string' } },
    `a list of at most ${max} ids`,
    (ids) => Array.isArray(ids) && ids.length <= max && ids.every(isId),
  );

export const Text = (max = MAX_TEXT_LENGTH, { blank = false } = {}): PropertyDecorator =>
  rule(
    { type: 'string', ...(max < Infinity && { maxLength: max }) },
    (text) => {
      if (typeof text !== 'string') return 'must be text';
      return text.length > max ? `is too long: it may have ${max} characters` : 'must not be blank';
    },
    (text) => typeof text === 'string' && text.length <= max && (blank || text.trim() !== ''),
  );

export const Texts = (): PropertyDecorator =>
  rule(
    { type: 'array', items: { type: 'string' } },
    'a list of texts',
    (list) => Array.isArray(list) && list.every((text) => typeof text === 'string'),
  );

export const Email = (): PropertyDecorator =>
  rule(
    { type: 'string', format: 'email' },
    'an email address',
    (text) => typeof text === 'string' && !/\p{C}/u.test(text) && isEmail(text),
  );

export const isWebAddress = (text: unknown): text is string =>
  typeof text === 'string' && isURL(text, { protocols: ['http', 'https'], require_protocol: true });

export const WebAddress = (): PropertyDecorator =>
  rule({ type: 'string', format: 'uri' }, 'an http or https URL', isWebAddress);

export const Flag = (): PropertyDecorator =>
  rule({ type: 'boolean' }, 'true or false', (value) => typeof value === 'boolean');

export const Count = (min = 0, max = Number.MAX_SAFE_INTEGER): PropertyDecorator =>
  rule(
    { type: 'integer', minimum: min, maximum: max },
    max === Number.MAX_SAFE_INTEGER
      ? `a whole number, ${min} or more`
      : `a whole number from ${min} to ${max}`,
    (count) => typeof count === 'number' && Number.isInteger(count) && count >= min && count <= max,
  );

export const Amount = (): PropertyDecorator =>
  rule(
    { type: 'integer', minimum: 0, maximum: MAX_AMOUNT, description: 'In minor units' },
    `a whole number of minor units from 0 to ${MAX_AMOUNT}, such as 8640 for 86.40 USD`,
    isAmount,
  );

export const Currency = (): PropertyDecorator =>
  rule(
    { type: 'string', pattern: '^[A-Z]{3}$', description: 'ISO 4217', example: 'USD' },
    'an ISO 4217 currency code in capitals, such as USD',
    isCurrency,
  );

export const AmountPerCurrency = (): PropertyDecorator =>
  rule(
    { type: 'object', additionalProperties: { type: 'integer', minimum: 0 } },
    'whole amounts in minor units by ISO 4217 code, such as { USD: 10000 }',
    (limits) =>
      isObject(limits) &&
      Object.entries(limits).every(([code, limit]) => isCurrency(code) && isAmount(limit)),
  );

export const Timestamp = (): PropertyDecorator =>
  rule(
    { type: 'string', format: 'date-time' },
    'an RFC 3339 time, such as 2026-09-04T10:00:00Z',
    isTimestamp,
  );

export const OneOf = (values: readonly string[]): PropertyDecorator =>
  rule(
    { type: 'string', enum: values },
    `one of ${values.join(', ')}`,
    (value) => typeof value === 'string' && values.includes(value),
  );

export const SomeOf = (values: readonly string[]): PropertyDecorator =>
  rule(
    { type: 'array', items: { type: 'string', enum: values }, maxItems: values.length },
    `a list of some of ${values.join(', ')}, each at most once`,
    (list) => Array.isArray(list) && values.filter((value) => list.includes(value)).length === list.length,
  );

export const Country = (): PropertyDecorator =>
  rule(
    { type: 'string', pattern: '^[A-Z]{2}$', description: 'ISO 3166', example: 'US' },
    'an ISO 3166 two-letter country code in capitals, such as US',
    (code) => typeof code === 'string' && code === code.toUpperCase() && isISO31661Alpha2(code),
  );

const MAX_NAMED_TEXTS = 20;
const MAX_NAMED_TEXT_LENGTH = 100;

export const TextByName = (): PropertyDecorator =>
  rule(
    {
      type: 'object',
      additionalProperties: { type: 'string', maxLength: MAX_NAMED_TEXT_LENGTH },
      maxProperties: MAX_NAMED_TEXTS,
    },
    `an object of at most ${MAX_NAMED_TEXTS} texts of at most ${MAX_NAMED_TEXT_LENGTH} characters`,
    (texts) =>
      isObject(texts) &&
      Object.keys(texts).length <= MAX_NAMED_TEXTS &&
      Object.entries(texts)
        .flat()
        .every((text) => typeof text === 'string' && text.length <= MAX_NAMED_TEXT_LENGTH),
  );

/** A list of codes that later releases may lengthen. One that this release does not know reads as `otherwise`. */
export const OpenEnum = <Code extends string>(
  values: readonly Code[],
  otherwise: NoInfer<Code>,
): PropertyDecorator =>
  rule(
    { type: 'string', 'x-extensible-enum': values },
    'text',
    (value) => typeof value === 'string',
    (value) => (typeof value === 'string' ? (values.find((code) => code === value) ?? otherwise) : value),
  );

/** An object that is passed on as it is. */
export const Opaque = (): PropertyDecorator => rule({ type: 'object' }, 'an object', isObject);

/** Any JSON value, passed on as it is. */
export const AnyJson = (): PropertyDecorator => rule({}, 'JSON', () => true);

export const Nested = (dto: DtoClass): PropertyDecorator => nesting(dto, Opaque());

export const ListOf = (dto: DtoClass, { min = 0, max = Infinity } = {}): PropertyDecorator =>
  nesting(
    dto,
    rule(
      { type: 'array', minItems: min, ...(max < Infinity && { maxItems: max }) },
      max < Infinity ? `a list of ${min} to ${max} objects` : 'a list of objects',
      (list) => Array.isArray(list) && list.length >= min && list.length <= max && list.every(isObject),
    ),
  );
