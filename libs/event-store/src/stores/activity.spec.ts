import { setImmediate as nextTurn } from 'node:timers/promises';
import { HOUR } from '@redress/contracts';
import { Activity } from './activity';

it('waits out statements that follow from each other, and then lets all go together', async () => {
  const activity = new Activity(HOUR);
  const happened = [];
  activity.began();
  const lulls = ['first', 'second'].map((name) => activity.lull().then(() => happened.push(name)));
  for (let statement = 0; statement < 5; statement += 1) {
    activity.ended();
    await nextTurn();
    activity.began();
  }
  happened.push('done');
  activity.ended();
  await Promise.all(lulls);
  expect(happened).toEqual(['done', 'first', 'second']);
});

it('does not wait for ever on a statement that hangs', async () => {
  const activity = new Activity(1);
  activity.began();
  await expect(activity.lull()).resolves.toBeUndefined();
});
