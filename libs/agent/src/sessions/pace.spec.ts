import { HOUR, MINUTE, SECOND, plus } from '@redress/contracts';
import { Pace } from './pace';

const NOW = '2026-01-01T00:00:00.000Z';

it('starts ten cases of a customer at once and two a second after that, whatever other customers do', () => {
  const pace = new Pace();
  const waits = Array.from({ length: 14 }, (_, n) => pace.waitMs('flood', `case${n}`, NOW));
  expect(waits).toEqual([...Array(10).fill(0), 500, 1000, 1500, 2000]);
  expect(pace.waitMs('other', 'theirs', NOW)).toBe(0);
  expect(pace.waitMs('flood', 'case13', plus(NOW, SECOND))).toBe(SECOND);
  expect(pace.waitMs('flood', 'case13', plus(NOW, 2 * SECOND))).toBe(0);
  expect(pace.waitMs('flood', 'next', plus(NOW, MINUTE))).toBe(0);
});

it('starts afresh when the clock is set back', () => {
  const pace = new Pace();
  pace.waitMs('c', 'before', NOW);
  const waits = Array.from({ length: 11 }, (_, n) => pace.waitMs('c', `case${n}`, plus(NOW, -25 * HOUR)));
  expect(waits).toEqual([...Array(10).fill(0), 500]);
});
