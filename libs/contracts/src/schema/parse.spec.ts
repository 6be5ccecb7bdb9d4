import { IsOptional } from 'class-validator';
import { Count, ListOf, Nested } from './fields';
import { parse } from './parse';

class Line {
  @Count() n: number = 1;
}
class Cart {
  @IsOptional() @ListOf(Line) lines?: Line[];
  @IsOptional() @Nested(Line) gift?: Line;
}

it.each([
  [{ lines: [{}, { n: 0.5 }] }, 'lines[1].n must be a whole number'],
  [{ gift: [{}] }, 'gift must be an object'],
  [{ lines: [[]] }, 'lines must be a list of objects'],
  [[], 'body must be a JSON object'],
  [{ gift: { m: 1 } }, 'gift.m is not a known field'],
])('refuses %j in exact mode', (input, message) =>
  expect(() => parse(Cart, input, { exact: true })).toThrow(message),
);

it('takes null as absent, fills defaults, and drops unknown and prototype-named keys', () => {
  const cart = parse(
    Cart,
    JSON.parse('{"lines":null,"gift":{"n":null},"x":1,"__proto__":{},"constructor":1}'),
  );
  expect(cart).toEqual({ gift: { n: 1 } });
  expect(cart).toBeInstanceOf(Cart);
});
