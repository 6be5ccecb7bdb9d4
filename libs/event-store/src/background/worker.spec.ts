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

it('works through more than it has room for, once each', async () => {
  const { runtime, streams } = await world.open();
  const tried: string[] = [];
  let release;
  const released = new Promise((resolve) => (release = resolve));
  new (class extends Worker<Notes, Noted> {
    protected async work({ id }: Notes) {
      tried.push(id);
      await released;
      await streams.proceed(id, noted());
    }
  })(runtime, streams);
  await runtime.start();
  const ids = Array.from({ length: 200 }, (_, n) => `n${n}`);
  await Promise.all(ids.map((id) => streams.decide(id, kim, noted({ due: world.now }))));
  await until('it to be full', () => tried.length === 64);
  release();
  await until('the rest', () => tried.length >= ids.length);
  expect(tried.toSorted()).toEqual(ids.toSorted());
});
