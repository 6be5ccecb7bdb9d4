import { HOUR, plus } from './time';
import { Wait } from './wait';

const NOW = '2026-01-01T00:00:00.000Z';

it.each([
  ['lasts its length', [0, 33, 34], [false, false, true]],
  ['ends when the clock is set back', [-25, -24], [true, true]],
  ['ends when the clock is set back to a time within it', [30, 5, 6], [false, true, true]],
])('a wait %s', (_, hours, over) => {
  const wait = new Wait(NOW, 34 * HOUR);
  expect(hours.map((hour) => wait.isOver(plus(NOW, hour * HOUR)))).toEqual(over);
});
