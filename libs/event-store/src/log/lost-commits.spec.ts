import { until } from '@redress/testing';
import { Rollbacks, Subscription } from '..';
import { noted, useNotes } from '../notes.suite';

const world = useNotes();
const kim = { actor: 'manager:kim' };

async function loseEventsAfter(position) {
  world.sql('events', `DELETE FROM orders_events WHERE position > ${position}`);
  // The store looks for other writers once in each turn of the event loop.
  await new Promise(setImmediate);
}

async function open() {
  const { runtime, streams } = await world.open();
  const wentBack = jest.fn();
  runtime.log.onWentBack(wentBack);
  const handled = [];
  const relay = new Subscription(
    'relay',
    runtime.storage,
    (events, advance) => {
      handled.push(...events.map(({ stream }) => stream));
      return advance(runtime.storage.tables);
    },
    { wentBack },
  );
  return {
    runtime,
    streams,
    wentBack,
    relay,
    handled,
    write: (id, personal?) => streams.decide(id, kim, noted({ personal })),
    read: async (id) => (await streams.load(id)).notes.map(({ personal }) => personal),
    listed: async () => (await streams.list('all')).items.map(({ state }) => state.id),
  };
}

it.each([[[]], [['other']], [['other', 'another']]])(
  'builds on what the store holds when a cached event was replaced by %j',
  async (others) => {
    const [a, b] = [await open(), await open()];
    for (const text of ['kept', 'lost']) await a.write('s', text);
    await loseEventsAfter(1);
    for (const text of others) await b.write('s', text);
    await a.write('s', 'last');
    expect(await (await open()).read('s')).toEqual(['kept', ...others, 'last']);
    expect(a.wentBack).toHaveBeenCalledTimes(1);
  },
);

it('neither seals with a lost key nor misses the one that replaced it', async () => {
  const [a, b, c] = [await open(), await open(), await open()];
  for (const { runtime } of [a, b]) await runtime.keyring.seal('s', 'lost');
  world.sql('keys', 'DELETE FROM customer_keys');
  await a.write('s', 'kept');
  expect([await b.read('s'), await c.read('s')]).toEqual([['kept'], ['kept']]);
});

it('goes on from a checkpoint that went back with the log, though the position is used again', async () => {
  const a = await open();
  await a.write('kept');
  await a.relay.catchUp();
  world.sql('orders', 'CREATE TABLE earlier AS SELECT * FROM checkpoints');
  await a.write('lost');
  await a.relay.catchUp();
  await loseEventsAfter(1);
  world.sql('orders', 'REPLACE INTO checkpoints SELECT * FROM earlier');
  await a.write('new');
  expect(await a.relay.isBehind()).toBe(true);
  await a.relay.catchUp();
  expect(a.handled).toEqual(['notes-kept', 'notes-lost', 'notes-new']);
  expect(a.wentBack).toHaveBeenCalledTimes(1);
});

describe.each([[[]], [['x']], [['x', 'y', 'z']]])(
  'a checkpoint that outlives its event, followed by %j',
  (later) => {
    async function afterTheLoss() {
      const before = await open();
      for (const id of ['a', 'b', 'c']) await before.write(id);
      await Promise.all([before.relay.catchUp(), before.listed()]);
      await world.closeAll();
      await loseEventsAfter(1);
      const after = await open();
      for (const id of later) await after.write(id);
      return after;
    }

    it.each(['catchUp', 'readAhead'])('skips nothing in %s', async (pass) => {
      const { relay, handled, wentBack } = await afterTheLoss();
      await relay[pass]();
      await relay[pass]();
      expect(handled).toEqual(['a', ...later].map((id) => `notes-${id}`));
      expect(wentBack).toHaveBeenCalledTimes(1);
    });

    it('has the lists rebuilt', async () => {
      expect(await (await afterTheLoss()).listed()).toEqual(['a', ...later].reverse());
    });
  },
);

it('keeps its place in the tables of release 0.1.0, and notices a later loss', async () => {
  const before = await open();
  await before.write('old');
  await before.relay.catchUp();
  await world.closeAll();
  world.sql('orders', 'ALTER TABLE checkpoints DROP COLUMN mark');
  world.sql('orders', 'DROP TABLE table_migrations');
  const { write, relay, handled, wentBack } = await open();
  await write('new');
  await relay.catchUp();
  expect(handled).toEqual(['notes-new']);
  await loseEventsAfter(1);
  await relay.catchUp();
  expect(wentBack).toHaveBeenCalledTimes(1);
});

describe('a loss that is noticed while appends fail', () => {
  async function noticeInAnOutage() {
    const { runtime, write, read } = await open();
    Object.assign(runtime.log.catalog.published, { LogWentBack: Object });
    const rollbacks = new Rollbacks(runtime);
    runtime.runInBackground(rollbacks);
    await runtime.start();
    await write('s');
    const append = jest.spyOn(runtime.storage.events, 'append').mockRejectedValue(new Error('down'));
    await loseEventsAfter(0);
    await read('s');
    await until('an attempt to record it', () => append.mock.calls.length > 0);
    return { rollbacks, endOutage: () => append.mockRestore() };
  }

  it('is recorded, once, when the store is back', async () => {
    const { rollbacks, endOutage } = await noticeInAnOutage();
    endOutage();
    await until('the record', async () => (await rollbacks.load('orders')).length > 0);
    await rollbacks.stop();
    expect(await rollbacks.load('orders')).toEqual([{ evidence: expect.any(String), at: world.now }]);
  });

  it('is never answered as no rollback', async () => {
    const { rollbacks, endOutage } = await noticeInAnOutage();
    await expect(rollbacks.latest()).rejects.toThrow('down');
    endOutage();
    expect(await rollbacks.latest()).toMatchObject({ at: world.now });
  });
});

it('reports no loss when replicas race, or when lists are rebuilt', async () => {
  const replicas = [await open(), await open(), await open()];
  await Promise.all(
    replicas.map(async ({ write, relay, listed, runtime }) => {
      for (let turn = 0; turn < 6; turn += 1)
        await Promise.all([write('s'), relay.catchUp(), turn === 3 ? runtime.readModel.rebuild() : listed()]);
    }),
  );
  for (const { wentBack } of replicas) expect(wentBack).not.toHaveBeenCalled();
});

it('does not take a damaged stream for a loss', async () => {
  const { write, relay, handled, wentBack } = await open();
  await write('s');
  await relay.catchUp();
  world.sql('events', 'DELETE FROM orders_streams');
  await relay.catchUp();
  expect(handled).toHaveLength(1);
  expect(wentBack).not.toHaveBeenCalled();
});

it('leaves out of a list a stream that was damaged after it was listed', async () => {
  const before = await open();
  for (const id of ['a', 'b']) await before.write(id);
  await before.listed();
  world.sql('events', `UPDATE orders_events SET data = '{"x":1}' WHERE position = 1`);
  const { listed, streams } = await open();
  expect(await listed()).toEqual(['b']);
  await expect(streams.listOrFail('all')).rejects.toThrow('hash chain of notes-a breaks');
});
