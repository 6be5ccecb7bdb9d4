import { Transform, Type } from 'class-transformer';
import {
  Allow,
  ArrayMaxSize,
  IsArray,
  IsInt,
  IsOptional,
  IsString,
  MaxLength,
  Min,
  ValidateIf,
  ValidateNested,
  validateSync,
} from 'class-validator';
import { Amount, Id, Nested } from './fields';
import { schemaOf } from './json-schema';
import { parse } from './parse';

class Note {
  @IsString() @MaxLength(5) text!: string;
  @IsOptional() @IsString({ each: true }) tags?: string[];
  @IsOptional() @Type(() => Number) @IsInt() @Min(1) page?: number;
  @IsOptional() @Transform(({ value }) => value.trim()) @Id() @MaxLength(3) code?: string;
  @ValidateIf(({ text }) => text === 'why') @IsString() reason?: string;
  @Allow() anything?: unknown;
}

class Card {
  @Amount() amount!: number;
}
class Voucher {
  @IsString() code!: string;
}
const subTypes = [
  { name: 'card', value: Card },
  { name: 'voucher', value: Voucher },
];

class Basket {
  @IsOptional() @Nested(Note) note?: Note;
  @IsOptional() @ValidateNested() @Type(() => Card) card?: Card;

  @IsOptional()
  @IsArray()
  @ArrayMaxSize(2)
  @ValidateNested({ each: true })
  @Type(() => Object, { discriminator: { property: 'kind', subTypes }, keepDiscriminatorProperty: true })
  tenders?: (Card | Voucher)[];
}

it('keeps, converts and validates the fields of stock decorators, and drops unknown ones', () =>
  expect(parse(Note, { text: 'hi', tags: ['a'], page: '2', code: ' abc ', anything: [1], other: 1 })).toEqual(
    {
      text: 'hi',
      tags: ['a'],
      page: 2,
      code: 'abc',
      anything: [1],
    },
  ));

it('gives each value of a union the class that its discriminator names', () => {
  const given = [
    { kind: 'card', amount: 5 },
    { kind: 'voucher', code: 'X' },
  ];
  const { tenders } = parse(Basket, { tenders: given }, { exact: true });
  expect(tenders).toEqual(given);
  expect(tenders.map(({ constructor }) => constructor)).toEqual([Card, Voucher]);
});

it.each([
  [{ note: {} }, 'note.text is required'],
  [{ note: { text: 'too long' } }, 'note.text must be shorter than or equal to 5 characters'],
  [{ note: { text: 'a', tags: [1] } }, 'note.tags each value in tags must be a string'],
  [{ note: { text: 'a', page: '0' } }, 'note.page must not be less than 1'],
  [{ note: { text: 'a', code: 'abcd' } }, 'note.code must be shorter than or equal to 3 characters'],
  [{ note: { text: 'why' } }, 'note.reason is required'],
  [{ card: 5 }, 'card nested property card must be either object or array'],
  [{ tenders: [{ kind: 'cash' }] }, 'tenders[0].kind must be one of card, voucher'],
  [{ tenders: [{}] }, 'tenders[0].kind must be one of card, voucher'],
  [{ tenders: [{ kind: 'voucher', amount: 5 }] }, 'tenders[0].code is required'],
])('refuses %j', (input, message) => expect(() => parse(Basket, input)).toThrow(new Error(message)));

it('refuses a nested field that does not say what it holds, rather than pass it unchecked', () => {
  class Vague {
    @ValidateNested() card!: Card;
  }
  expect(() => parse(Vague, { card: {} })).toThrow('Vague.card has @ValidateNested, and needs @Type');
});

it("lets class-validator apply Redress's own decorators by itself", () =>
  expect(validateSync(Object.assign(new Card(), { amount: 0.5 }))).toMatchObject([{ property: 'amount' }]));

it('describes stock decorators and unions as JSON Schema', () => {
  expect(schemaOf(Note)).toMatchObject({
    properties: {
      text: { type: 'string', maxLength: 5 },
      tags: { type: 'array', items: { type: 'string' } },
      page: { type: 'integer', minimum: 1 },
      code: { type: 'string', maxLength: 3 },
    },
  });
  const variant = (dto, name) => ({
    allOf: [schemaOf(dto), { properties: { kind: { enum: [name] } }, required: ['kind'] }],
  });
  expect(schemaOf(Basket).properties.tenders).toEqual({
    type: 'array',
    maxItems: 2,
    items: { oneOf: [variant(Card, 'card'), variant(Voucher, 'voucher')] },
  });
});
