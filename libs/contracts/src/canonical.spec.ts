import fc from 'fast-check';
import { stringify } from 'safe-stable-stringify';
import { canonical } from './canonical';

it('encodes any stored JSON exactly as an independent library does', () => {
  fc.assert(
    fc.property(fc.json({ stringUnit: 'binary' }), (json) => {
      const stored = JSON.parse(json);
      expect(canonical(stored)).toBe(stringify(stored));
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('does so for escapes, keys that look like numbers, and absent fields', () => {
  const value = {
    b: ['"', '\\', '\n', '\ud800', '\u007f', 'é'],
    10: 1e21,
    9: null,
    a: undefined,
    c: [undefined, NaN],
    '"': {},
  };
  expect(canonical(value)).toBe(stringify(value));
});

it('does so past the number of key lists that it remembers', () => {
  const values = Array.from({ length: 12_000 }, (_, n) => ({ [`key${n}`]: 'text', a: n }));
  expect(canonical(values)).toBe(stringify(values));
});
