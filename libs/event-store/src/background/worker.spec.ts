import { MINUTE, plus } from '@redress/contracts';
import { until } from '@redress/testing';
import { NotYet, Worker } from '..';
import { noted, useNotes, type Noted, type Notes } from '../notes.suite';

const world = useNotes();
const kim = { actor: 'manager:kim' };

it('leaves a stream that is not ready alone until its time, with no event and no warning', async () => {
  const { runtime, streams } = await world.open();
  const tried: string[] = [];
  const warn = jest.fn();
  new (class extends Worker<Notes, Noted> {
    protected readonly logger = Object.assign(runtime.logger.child({}), { warn });
    protected async work({ id }: Notes) {
      tried.push(id);
      return id === 'waiting' ? new NotYet(MINUTE) : streams.proceed(id, noted());
    }
  })(runtime, streams);
  await streams.decide('waiting', kim, noted({ due: world.now }));
  await runtime.start();
  await until('the first look', () => tried.length);
  await streams.decide('other', kim, noted({ due: world.now }));
  await until('the other stream', () => tried.includes('other'));
  expect(tried).toEqual(['waiting', 'other']);

  world.now = plus(world.now, MINUTE);
  await until('the second look', () => tried.length === 3);
  expect((await streams.load('waiting')).notes).toHaveLength(1);
  expect(warn).not.toHaveBeenCalled();
});
