import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { HOUR, plus } from '@redress/contracts';
import { until } from '@redress/testing';
import { Subscription, Worker } from '.';
import { noted, useNotes, type Noted, type Notes } from './notes.suite';

const world = useNotes();
const kim = { actor: 'manager:kim' };

describe('streams', () => {
  it('take a cause once, and refuse its id with another body', async () => {
    const cause = { ...kim, id: 'r', fingerprint: 'f' };
    await (await world.open()).streams.decide('a', cause, noted());
    const { streams } = await world.open();
    expect((await streams.decide('a', cause, noted())).notes).toHaveLength(1);
    await expect(streams.decide('a', { ...cause, fingerprint: 'g' }, noted())).rejects.toThrow(
      'different body',
    );
  });

  it('take a cause that an older release took under another id for a repeat', async () => {
    const { streams } = await world.open();
    await streams.decide('a', { ...kim, id: 'old' }, noted());
    expect((await streams.decide('a', { ...kim, id: 'new', formerId: 'old' }, noted())).notes).toHaveLength(
      1,
    );
  });

  it('are cached by their size, whether they were written or read', async () => {
    const { streams } = await world.open();
    const ids = Array.from({ length: 30 }, (_, n) => `s${n}`);
    const first = await streams.decide('first', kim, noted());
    for (const id of ids) await streams.decide(id, kim, noted());
    expect(await streams.load('first')).toBe(first);
    for (const id of ids) await streams.decide(id, kim, noted({ lists: ['x'.repeat(850_000)] }));
    const again = await streams.load('first');
    expect(again).not.toBe(first);
    expect(again).toEqual(first);

    const reader = (await world.open()).streams;
    const read = await reader.load('first');
    for (const id of ids) await reader.load(id);
    expect(await reader.load('first')).not.toBe(read);
  });

  it('decide again when another runtime gets in first', async () => {
    const both = [await world.open(), await world.open()];
    const states = await Promise.all(both.map(({ streams }) => streams.decide('a', kim, noted())));
    expect(states.map(({ notes }) => notes.length).sort()).toEqual([1, 2]);
  });

  it('see at once what another process has written, in streams and in lists', async () => {
    const [ours, theirs] = [await world.open(), await world.open()];
    await ours.streams.decide('a', kim, noted());
    expect((await ours.streams.load('b')).notes).toEqual([]);
    expect((await ours.streams.list('all')).items).toHaveLength(1);
    for (const id of ['a', 'b']) await theirs.streams.decide(id, kim, noted());
    expect((await ours.streams.load('a')).notes).toHaveLength(2);
    await ours.streams.decide('c', kim, noted());
    expect((await ours.streams.list('all')).items.map(({ state }) => state.id)).toEqual(['c', 'b', 'a']);
  });

  it('seal with one key for each customer, though two processes make keys at once', async () => {
    const both = [await world.open(), await world.open()];
    const ids = ['a', 'b', 'a', 'c'];
    await Promise.all(
      both.flatMap(({ streams }) => ids.map((id) => streams.decide(id, kim, noted({ personal: id })))),
    );
    const { notes } = await (await world.open()).streams.load('a');
    expect(notes).toEqual(Array(4).fill({ personal: 'a' }));
  });

  it('upcast on load', async () => {
    await (await world.open()).streams.decide('a', kim, noted());
    const { streams } = await world.open({ Noted: [() => ({ lists: ['new'] })] });
    expect((await streams.load('a')).notes).toEqual([{ lists: ['new'] }]);
  });

  it('keep personal data out of every file, and lose only that with the key', async () => {
    const data = { lists: [], personal: 'Ada Lovelace' };
    await (await world.open()).streams.decide('a', kim, noted(data));
    expect((await (await world.open()).streams.load('a')).notes).toEqual([data]);
    for (const file of readdirSync(world.path))
      expect(readFileSync(join(world.path, file)).includes('Lovelace')).toBe(false);
    await world.closeAll();
    world.sql('keys', 'DELETE FROM customer_keys');
    expect((await (await world.open()).streams.load('a')).notes).toEqual([{ lists: [] }]);
  });
});

describe('listings', () => {
  it.each(['{"x":1}', '{"x', '7'])('go past a stream whose data was changed to %s', async (data) => {
    const writer = await world.open();
    for (const id of ['a', 'b']) await writer.streams.decide(id, kim, noted());
    world.sql('events', `UPDATE orders_events SET data = '${data}' WHERE position = 1`);
    const { streams } = await world.open();
    expect((await streams.list('all')).items).toMatchObject([{ state: { id: 'b' } }]);
    await expect(streams.load('a')).rejects.toThrow('hash chain of notes-a breaks');
  });

  it('take a listing that a stream states twice as one', async () => {
    const { streams } = await world.open();
    await streams.decide('a', kim, noted({ lists: ['all', 'all'] }));
    expect((await streams.list('all')).items).toHaveLength(1);
  });

  it('page the same after a rebuild, which leaves other checkpoints alone across a restart', async () => {
    const { runtime, streams } = await world.open();
    for (const id of ['a', 'b', 'c-1']) await streams.decide(id, kim, noted());
    await new Subscription('relay', runtime.storage, (_, advance) =>
      advance(runtime.storage.tables),
    ).catchUp();
    const first = await runtime.readModel.page('all', { limit: 2 });
    expect(first.items.map(({ id }) => id)).toEqual(['c-1', 'b']);
    await runtime.readModel.rebuild();
    expect(await runtime.readModel.page('all', { limit: 2 })).toEqual(first);
    expect(await runtime.readModel.page('all', { cursor: first.next ?? undefined })).toMatchObject({
      items: [{ id: 'a' }],
      next: null,
    });
    await world.closeAll();
    const handle = jest.fn().mockRejectedValue(new Error('handed over again'));
    await new Subscription('relay', (await world.open()).runtime.storage, handle).catchUp();
    expect(handle).not.toHaveBeenCalled();
  });
});

it('works after a restart, meets deadlines, and backs off from a failing stream alone', async () => {
  const before = await world.open();
  for (const id of ['bad', 'good']) await before.streams.decide(id, kim, noted({ due: world.now }));
  await before.streams.decide('later', kim, noted({ due: plus(world.now, HOUR) }));
  await world.closeAll();
  const { runtime, streams } = await world.open();
  const tried: string[] = [];
  new (class extends Worker<Notes, Noted> {
    protected work({ id }: Notes) {
      tried.push(id);
      return id === 'bad' ? Promise.reject(new Error('down')) : streams.proceed(id, noted());
    }
  })(runtime, streams);
  await runtime.start();
  await until('the good one', async () => (await streams.load('good')).notes.length === 2);
  expect(tried.toSorted()).toEqual(['bad', 'good']);
  world.now = plus(world.now, HOUR);
  await until('the deadline', () => tried.includes('later'));
  expect(tried.toSorted()).toEqual(['bad', 'bad', 'good', 'later']);
});
