import { readFileSync } from 'node:fs';
import { breakingChanges } from '@redress/compatibility';
import { Count, Id, OneOf, OpenEnum, Text, parse, schemaOf } from '@redress/contracts';
import { IsOptional } from 'class-validator';
import { breakingMessageChanges } from './breaking-message-changes';
import { asyncApiDocument } from './document';

describe('the contracts', () => {
  const published = JSON.parse(readFileSync('docs/asyncapi.json', 'utf8'));
  const current = JSON.parse(JSON.stringify(asyncApiDocument()));

  it('only add to what was published', () => expect(breakingMessageChanges(published, current)).toEqual([]));

  it('are all published (if not, run `npm run asyncapi`)', () => expect(published).toEqual(current));

  it('may not lose a topic or a message', () => {
    const poorer = structuredClone(current);
    delete poorer.channels['redress.outcomes.v1'];
    delete poorer.channels['redress.policy.events.v1'].messages.QuoteIssued;
    expect(breakingChanges(current, poorer)).toHaveLength(2);
    expect(breakingChanges(poorer, current)).toEqual([]);
  });
});

describe('a change to a message', () => {
  function dtoWith(fields) {
    class Dto {}
    for (const [name, rules] of Object.entries(fields)) for (const rule of rules) rule(Dto.prototype, name);
    return Dto;
  }
  const fields = {
    id: [Id()],
    description: [IsOptional(), Text(10)],
    kind: [OneOf(['a'])],
    cause: [OpenEnum(['x'], 'x')],
  };
  const breaksOf = (change) =>
    breakingChanges(schemaOf(dtoWith(fields)), schemaOf(dtoWith({ ...fields, ...change })));

  it.each([
    ['a new optional field', { note: [IsOptional(), Text()] }],
    ['a new code on an open list', { cause: [OpenEnum(['x', 'y'], 'x')] }],
  ])('may be %s', (_, change) => expect(breaksOf(change)).toEqual([]));

  it.each([
    ['a new required field', { note: [Text()] }],
    ['a removed field, whatever it is called', { description: [] }],
    ['a field that becomes optional', { id: [IsOptional(), Id()] }],
    ['another type', { id: [Count()] }],
    ['another limit', { description: [IsOptional(), Text(20)] }],
    ['a new code on a closed list', { kind: [OneOf(['a', 'b'])] }],
  ])('may not be %s', (_, change) => expect(breaksOf(change)).not.toEqual([]));

  it('leaves an older reader with the fallback for a code that it does not know', () =>
    expect(parse(dtoWith(fields), { id: '1', kind: 'a', cause: 'y' }).cause).toBe('x'));
});
