import { Backlog } from './backlog';

it('lets later mail pass one that fails, and holds the checkpoint before it', () => {
  const backlog = new Backlog('inbox');
  backlog.noteDone(1);
  backlog.noteFailure(2, '2026-09-04T10:00:00Z');
  backlog.noteDone(3);
  const dueAt = (now: string) => [1, 2, 3, 4].filter((uid) => backlog.isDue(uid, now));
  expect([dueAt('2026-09-04T10:00:01Z'), dueAt('2026-09-04T10:00:02Z')]).toEqual([[4], [2, 4]]);
  expect(backlog.firstUndoneOf([1, 2, 3, 4])).toBe(2);
});
