import { until } from '@redress/testing';
import { PermanentFailure, RevisionConflict, isPermanent } from '../../failures';
import { EMPTY } from '../event-store';
import { behavesAsAnEventStore, drain, event } from '../event-store.suite';
import { usePostgres } from './postgres.suite';

const world = usePostgres();

/** Stops an append to `stream` after it has drawn its position, until the answer is called. */
async function stallAppendsTo(stream: string) {
  const rival = await world.connect();
  await rival.query('BEGIN');
  await rival.query(
    `INSERT INTO ${world.schema}.events (stream, revision, id, type, schema_version, time, actor, data, hash)
     VALUES ($1, 0, '', '', 1, '', '', '', '')`,
    [stream],
  );
  return () => rival.query('ROLLBACK');
}

describe('the PostgreSQL event store', () =>
  behavesAsAnEventStore(() => ({
    open: (service) => world.openStore(service === 'orders' ? world.schema : `${world.schema}_other`),
    closeAll: () => world.closeAll(),
  })));

it('shows no later position while an earlier one is still to commit, and reads past a gap', async () => {
  const [slow, quick] = [await world.openStore(), await world.openStore()];
  const events = [event('slow', 0), event('quick', 0)];
  const resume = await stallAppendsTo('slow');
  const first = slow.append('slow', EMPTY, events.slice(0, 1));
  await until('the first append to stall', () => world.isWaitingOn('transactionid'));
  const second = quick.append('quick', EMPTY, events.slice(1));
  await until('the second append to wait its turn', () => world.isWaitingOn('advisory'));
  const early = await drain(quick);
  expect(early.events).toEqual([]);
  await resume();
  await Promise.all([first, second]);
  expect((await drain(quick, [], early.position)).events).toEqual(events);
});

it('is stalled neither by an unrelated open transaction nor by another schema', async () => {
  const [stalled, store] = [await world.openStore(), await world.openStore(`${world.schema}_other`)];
  const resume = await stallAppendsTo('s');
  const waiting = stalled.append('s', EMPTY, [event('s', 0)]);
  await until('the append to stall', () => world.isWaitingOn('transactionid'));
  const events = [event('s', 0)];
  await store.append('s', EMPTY, events);
  expect((await drain(store)).events).toEqual(events);
  await resume();
  await waiting;
});

it('throws an outage, not a conflict, when the connection dies under an append', async () => {
  const store = await world.openStore();
  const resume = await stallAppendsTo('s');
  const outcome = store.append('s', EMPTY, [event('s', 0)]).catch((error) => error);
  await until('the append to stall', () => world.isWaitingOn('transactionid'));
  await world.terminate();
  const error = await outcome;
  expect(error.message).toContain('terminating connection');
  expect(error instanceof RevisionConflict || isPermanent(error)).toBe(false);
  await resume();
  await store.append('s', EMPTY, [event('s', 0)]);
});

it('listens again after losing its connections', async () => {
  const reader = await world.openStore();
  const listener = jest.fn();
  reader.onAppend(listener);
  await world.terminate();
  const writer = await world.openStore();
  let head = EMPTY;
  await until('a hint', async () => {
    const next = event('s', head.revision + 1);
    await writer.append('s', head, [next]);
    head = next;
    return listener.mock.calls.length > 0;
  });
  expect(await reader.readStream('s', 0)).toHaveLength(head.revision + 1);
});

it.each([
  ['a NUL', 'a\0'],
  ['half a surrogate pair', 'a\ud800'],
  ['too many bytes', 'a'.repeat(2001)],
])('refuses for good a name with %s, and commits the rest of the group', async (_what, name) => {
  const store = await world.openStore();
  const [bad, good] = [name, 's'].map((stream) => store.append(stream, EMPTY, [event(stream, 0)]));
  await expect(bad).rejects.toThrow(PermanentFailure);
  await good;
  expect(await store.readStream(name, 0)).toEqual([]);
  expect((await drain(store)).events).toHaveLength(1);
});
