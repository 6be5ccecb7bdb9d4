import { earliest, inUtc, latest } from './time';

it('compares instants, whatever their offsets', () => {
  const [early, late] = ['2026-01-01T10:00:00+09:00', '2026-01-01T02:00:00Z'];
  expect([earliest([late, undefined, early]), latest([late, early])]).toEqual([early, late]);
  expect(inUtc(early)).toBe('2026-01-01T01:00:00.000Z');
});
