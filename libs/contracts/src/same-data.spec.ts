import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { sameData } from './same-data';

// Drawn from so little that many pairs are the same, or nearly so.
const { value } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 2 }, fc.constantFrom(0, '0', false, null), tie('list'), tie('record')),
  entry: fc.option(tie('value'), { nil: undefined, freq: 2 }),
  list: fc.array(tie('entry'), { maxLength: 2 }),
  record: fc.dictionary(fc.constantFrom('0', 'length', '__proto__'), tie('entry'), { maxKeys: 2 }),
}));

const stored = (a) => JSON.parse(JSON.stringify(a));

it('agrees with a deep comparison of the stored copies', () => {
  fc.assert(
    fc.property(value, value, (a, b) => sameData(a, b) === isDeepStrictEqual(stored(a), stored(b))),
    { seed: 1, numRuns: 5000 },
  );
});

it('finds a value the same as its stored copy', () => {
  fc.assert(
    fc.property(value, (a) => sameData(a, stored(a))),
    { seed: 1, numRuns: 500 },
  );
});

it('minds neither the class nor the order of keys, and does mind a figure deep inside', () => {
  class Quote {
    refunds = [{ amount: 8640 }];
    currency = 'USD';
  }
  expect(sameData(new Quote(), { currency: 'USD', refunds: [{ amount: 8640 }] })).toBe(true);
  expect(sameData(new Quote(), { currency: 'USD', refunds: [{ amount: 8641 }] })).toBe(false);
});
