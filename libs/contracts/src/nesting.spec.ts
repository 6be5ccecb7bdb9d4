import { MAX_NESTING, nestsTooDeeply } from './nesting';

const nested = (levels, inside = '') => '['.repeat(levels) + inside + ']'.repeat(levels);

it.each([
  ['the limit', nested(MAX_NESTING), false],
  ['one level more', nested(MAX_NESTING, '{}'), true],
  ['many siblings', nested(1, '{},'.repeat(1000) + '{}'), false],
  ['brackets in a string, after an escaped quote', JSON.stringify(['"' + nested(100)]), false],
  ['brackets after a string that ends in a backslash', `[${JSON.stringify('\\')},${nested(100)}]`, true],
])('judges %s', (_, json, tooDeep) => expect(nestsTooDeeply(json)).toBe(tooDeep));
