import { hash } from 'node:crypto';
import { DigestSet } from './digest-set';

it('holds all that was added and nothing else, as it grows', () => {
  const digests = Array.from({ length: 10_000 }, (_, n) => hash('sha256', String(n), 'binary'));
  const added = digests.filter((_, n) => n % 2 === 0);
  const set = new DigestSet();
  for (const digest of [...added, ...added]) set.add(digest);
  expect(digests.filter((digest) => set.has(digest))).toEqual(added);
});
