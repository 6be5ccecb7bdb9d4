import fc from 'fast-check';
import { NO_TOTAL, totalSince, withAmountAt } from './timed-total';

const START = Date.parse('2026-01-01T00:00:00Z');
const aTime = fc
  .oneof(fc.integer({ min: 0, max: 40 }), fc.integer({ min: -1e11, max: 1e11 }))
  .map((ms) => new Date(START + ms).toISOString());

it('sums what a plain list sums, in whatever order the amounts came', () =>
  fc.assert(
    fc.property(fc.array(fc.tuple(aTime, fc.integer({ min: -9999, max: 9999 }))), aTime, (entries, since) => {
      const totals = entries.reduce((before, [time, amount]) => withAmountAt(before, time, amount), NO_TOTAL);
      const recent = entries.filter(([time]) => time >= since);
      expect(totalSince(totals, since)).toBe(recent.reduce((total, [, amount]) => total + amount, 0));
    }),
    { seed: 1 },
  ));
