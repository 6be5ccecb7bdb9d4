import { MINUTE, plus } from '@redress/contracts';
import { guestStream, issueCode, tryCode } from './guest';

const NOW = '2026-09-04T10:00:00.000Z';
const after = (guest, events) =>
  events.reduce((state, event) => guestStream.evolve(state, { ...event, time: NOW }), guest);
const issued = (guest = guestStream.initial('c1')) => after(guest, issueCode(guest, '00123456', NOW));
const matches = (guest, typed, now = NOW) => tryCode(guest, typed, now)[0]?.data.matched === true;

it('takes a code as people paste it, once, for ten minutes', () => {
  expect(matches(issued(), ' 0012 3456\n')).toBe(true);
  expect(matches(issued(), '123456')).toBe(false);
  expect(matches(issued(), '00123456', plus(NOW, 10 * MINUTE))).toBe(false);
  expect(matches(after(issued(), tryCode(issued(), '00123456', NOW)), '00123456')).toBe(false);
});

it.each([
  [4, true],
  [5, false],
])('after %i wrong tries, the right code works: %s', (tries, works) => {
  let guest = issued();
  for (let count = 0; count < tries; count++) guest = after(guest, tryCode(guest, '1', NOW));
  expect(matches(guest, '00123456')).toBe(works);
});

it('issues five codes an hour', () => {
  let guest = issued();
  for (let count = 0; count < 9; count++) guest = issued(guest);
  expect([guest.issued, issueCode(guest, '1', plus(NOW, 61 * MINUTE)).length]).toEqual([5, 1]);
});
