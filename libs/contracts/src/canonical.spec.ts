import { digest } from './ids';

// Stored hashes cover the canonical encoding, so no upgrade of its library may change these.
it.each([
  [
    'an event',
    { type: 'RefundRequested', revision: 0, data: { currency: 'USD', amount: 8640 } },
    '695c28d7861b3b6f74fc740b13e57a9bdfff4d0e419ca9099e4d3113ef7679e6',
  ],
  [
    'escapes, keys that look like numbers, and absent fields',
    {
      b: ['"', '\\', '\n', '\ud800', '\u007f', 'é', '😀'],
      10: 1e21,
      9: null,
      a: undefined,
      c: [undefined, NaN, -0, 0.1],
      '"': {},
      Z: true,
    },
    '4cd1230e08f10eabfc00df9ec2435a18571ab4d8c77d2acb095ab874f529e622',
  ],
])('keeps the hash of %s', (_name, value, hash) => {
  expect(digest(value)).toBe(hash);
});
