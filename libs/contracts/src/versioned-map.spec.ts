import fc from 'fast-check';
import { withEntry, withoutEntry } from './versioned-map';

const step = fc.record({ key: fc.nat(120).map(String), removes: fc.boolean(), back: fc.nat(20) });

it('acts like a copied Map in every version, whichever one is changed', () => {
  fc.assert(
    fc.property(fc.array(step, { minLength: 200, maxLength: 300 }), (steps) => {
      const first = new Map(Array.from({ length: 90 }, (_, i) => [String(i), { i }]));
      const versions = [{ map: first, copy: first }];
      for (const [i, { key, removes, back }] of steps.entries()) {
        const from = versions.at(back < 20 ? -1 : Math.floor(i / 2));
        const copy = new Map(from.copy);
        if (removes) copy.delete(key);
        else copy.set(key, { i });
        versions.push({ copy, map: removes ? withoutEntry(from.map, key) : withEntry(from.map, key, { i }) });
      }
      const read = (map) =>
        JSON.stringify([map.size, [...map], [...map.keys()], [...map.values()], map.get('7'), map.has('99')]);
      return versions.every(({ map, copy }) => read(map) === read(copy));
    }),
    { seed: 1, numRuns: 20 },
  );
});

it('copies few entries for each change, however large it grows', () => {
  let map = withEntry(new Map(Array.from({ length: 100 }, (_, i) => [`first${i}`, {}])), 'a', {});
  const copies = jest.spyOn(Object.getPrototypeOf(map), 'entries');
  let copied = 0;
  for (let i = 0; i < 20_000; i++) {
    map = withEntry(map, String(Math.floor(i / 5)), { i });
    copied += copies.mock.calls.length * map.size;
    copies.mockClear();
  }
  copies.mockRestore();
  expect(map.size).toBe(4101);
  expect(copied).toBeLessThan(2 * 20_000);
});
