import { Id, ListOf, Nested } from '@redress/contracts';
import { IsOptional } from 'class-validator';
import { refTo, schemasUsedBy } from './named-schemas';

class Part {
  @Id() id!: string;
}

class Whole {
  @IsOptional() @Nested(Part) main?: Part;
  @ListOf(Part, { max: 3 }) parts!: Part[];
}

it('names each class that a route uses, and refers to the nested ones', () => {
  refTo(class Unused {});
  const part = { $ref: '#/components/schemas/Part' };
  expect(schemasUsedBy({ schema: refTo(Whole) })).toEqual({
    Part: expect.objectContaining({ required: ['id'] }),
    Whole: {
      type: 'object',
      properties: { main: part, parts: { type: 'array', items: part, minItems: 0, maxItems: 3 } },
      required: ['parts'],
    },
  });
});

it('refuses two classes of one name', () => {
  refTo(Whole);
  expect(() => refTo(class Part {})).toThrow('Two classes of the HTTP API are named Part');
});
