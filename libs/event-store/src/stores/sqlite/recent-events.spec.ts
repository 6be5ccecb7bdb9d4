import { RecentEvents } from './recent-events';

it.each([
  [100, 10],
  [600_000, undefined],
])('remembers events of %d bytes by their size', (bytes, remembered) => {
  const recent = new RecentEvents();
  for (let position = 1; position <= 10; position++) recent.add([{}], position, bytes);
  expect(recent.pageAfter(0, 100)?.events.length).toBe(remembered);
  expect(recent.pageAfter(9, 100)?.events).toHaveLength(1);
});
