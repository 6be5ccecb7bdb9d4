import { randomBytes } from 'node:crypto';
import { status } from '@grpc/grpc-js';
import { until } from '@redress/testing';
import { pino } from 'pino';
import { PermanentFailure, RevisionConflict, UnreadableEvent, isPermanent } from '../../failures';
import { isChained } from '../../log/envelope';
import { EMPTY } from '../event-store';
import { behavesAsAnEventStore, drain, event } from '../event-store.suite';
import { EventStoreDbStore } from './eventstoredb-store';
import { EventStoreDbStandIn } from './stand-in.suite';

const opened: EventStoreDbStore[] = [];
let server: EventStoreDbStandIn;

function open({ url = server.url, prefix = 'orders', timeoutMs = 10_000 } = {}) {
  const store = new EventStoreDbStore(url, prefix, pino({ level: 'silent' }), timeoutMs);
  opened.push(store);
  return store;
}

async function closeAll() {
  await Promise.all(opened.splice(0).map((store) => store.close()));
}

function logsAt(url: string) {
  const namespace = `test_${randomBytes(6).toString('hex')}`;
  const openLog = (service: string) => Promise.resolve(open({ url, prefix: `${namespace}_${service}` }));
  return { open: openLog, closeAll };
}

async function expectOutage(call: Promise<unknown>) {
  const error = await call.then(() => undefined).catch((thrown) => thrown);
  expect(error).toHaveProperty('message');
  expect(error instanceof RevisionConflict || isPermanent(error)).toBe(false);
}

beforeEach(async () => {
  server = await new EventStoreDbStandIn().start();
});
afterEach(async () => {
  await closeAll();
  server.stop();
});

describe('the EventStoreDB store, against a stand-in', () => behavesAsAnEventStore(() => logsAt(server.url)));

const { EVENTSTORE_URL = '' } = process.env;
(EVENTSTORE_URL ? describe : describe.skip)(
  'the EventStoreDB store, against the server at EVENTSTORE_URL',
  () => behavesAsAnEventStore(() => logsAt(EVENTSTORE_URL)),
);

describe('reading the whole log', () => {
  it('moves past system events, links and look-alike prefixes', async () => {
    const store = open();
    for (const stream of ['$stats', '$ce-orders:s', '$$orders:s', 'orders2:s']) server.write(stream);
    const first = await store.readAll(undefined, 3);
    expect(first).toEqual({ events: [], position: expect.any(String), atEnd: false });
    const events = [event('s', 0)];
    await store.append('s', EMPTY, events);
    const rest = await store.readAll(first.position, 3);
    expect(rest).toMatchObject({ events, atEnd: true });
    expect(await store.readAll(rest.position, 3)).toEqual({ ...rest, events: [] });
  });

  it('skips nothing even if the server starts a read after its position', async () => {
    server.readsStartAfterPosition = true;
    const events = [0, 1, 2, 3, 4, 5, 6, 7].map((revision) => event('s', revision));
    await open().append('s', EMPTY, events);
    expect((await drain(open())).events).toEqual(events);
  });

  it.each([{ data: '{"x' }, { metadata: '' }])(
    'goes past a record damaged to %j, which fails its hash',
    async (damage) => {
      const store = open();
      for (const stream of ['a', 'b']) await store.append(stream, EMPTY, [event(stream, 0)]);
      Object.assign(server.log[0] ?? {}, damage);
      expect((await drain(store)).events.map((each) => isChained(each, ''))).toEqual([false, true]);
    },
  );

  it("refuses another store's checkpoint", () =>
    expect(open().readAll('17', 3)).rejects.toThrow('another kind of event store'));
});

describe('an append', () => {
  it('is a conflict even where the URL turns off throwing', async () => {
    const store = open({ url: `${server.url}&throwOnAppendFailure=false` });
    await store.append('s', EMPTY, [event('s', 0)]);
    await expect(store.append('s', EMPTY, [event('s', 0)])).rejects.toThrow(RevisionConflict);
  });

  it('fails for good with a bigint in its data, or over the limit of the server', async () => {
    const appendOf = (data: Record<string, unknown>) => open().append('s', EMPTY, [event('s', 0, { data })]);
    await expect(appendOf({ amount: 1n })).rejects.toThrow('BigInt');
    await expect(appendOf({ text: 'a'.repeat(server.maxAppendBytes) })).rejects.toThrow(PermanentFailure);
    expect(server.log).toEqual([]);
  });

  it('cannot quietly begin a deleted stream again', async () => {
    const store = open();
    await store.append('soft', EMPTY, [event('soft', 0)]);
    server.softDeleted.set('orders:soft', 1);
    server.tombstoned.add('orders:hard');
    for (const stream of ['soft', 'hard'])
      await expect(store.append(stream, EMPTY, [event(stream, 0)])).rejects.toThrow(UnreadableEvent);
    expect((await store.readStream('soft', 0)).map((each) => isChained(each, ''))).toEqual([false]);
    await expect(store.readStream('hard', 0)).rejects.toThrow(UnreadableEvent);
  });
});

describe('an outage', () => {
  it.each(['silence', 'break'] as const)(
    'of %s fails appends and half-done reads, and passes',
    async (fault) => {
      const events = [event('s', 0), event('s', 1)];
      const store = open({ timeoutMs: 1000 });
      server.fault = fault;
      await expectOutage(store.append('s', EMPTY, events));
      await until('the append to be stored all the same', () => server.log.length === 2);
      await Promise.all([store.readStream('s', 0), store.readAll(undefined, 3)].map(expectOutage));
      await until('the reads to be cancelled', () => server.openReads === 0);
      server.fault = undefined;
      expect(await store.readStream('s', 0)).toEqual(events);
    },
  );

  it('of the whole server fails a crowd of calls, and passes', async () => {
    const store = open();
    await store.append('s', EMPTY, [event('s', 0)]);
    server.stop();
    const names = [...Array(50).keys()].map(String);
    const calls = names.flatMap((name) => [
      store.append(name, EMPTY, [event(name, 0)]),
      store.readStream(name, 0),
    ]);
    await Promise.all(calls.map(expectOutage));
    await server.start();
    const [head] = await until('a read', () => store.readStream('s', 0).catch(() => undefined));
    await store.append('s', head, [event('s', 1)]);
    expect(await store.readStream('s', 0)).toHaveLength(2);
  });

  it('is what a read sees when the store closes under it', async () => {
    const store = open();
    await store.append('s', EMPTY, [event('s', 0), event('s', 1)]);
    server.fault = 'silence';
    const read = expect(store.readStream('s', 0)).rejects.toThrow('closed');
    await until('the read to begin', () => server.openReads === 1);
    await store.close();
    await read;
  });
});

it("never reads a follower's lagging copy, and moves to the leader", async () => {
  const events = [event('s', 0)];
  await open().append('s', EMPTY, events);
  const follower = await new EventStoreDbStandIn().start();
  follower.leaderPort = server.port;
  try {
    const [one, all] = [open({ url: follower.url }), open({ url: follower.url })];
    await Promise.all([one.readStream('s', 0), all.readAll(undefined, 3)].map(expectOutage));
    expect(await until('the leader', () => one.readStream('s', 0).catch(() => undefined))).toEqual(events);
  } finally {
    follower.stop();
  }
});

describe('the subscription', () => {
  const unavailable = { code: status.UNAVAILABLE, details: 'broken' };

  it.each([
    ['ends cleanly', () => server.subscriptions.forEach((call) => call.end())],
    ['fails', () => server.subscriptions.forEach((call) => call.emit('error', unavailable))],
    ['goes with the server', () => (server.stop(), server.start())],
  ])("hints at another replica's appends again after it %s", async (_how, drop) => {
    const listener = jest.fn();
    open().onAppend(listener);
    await until('the subscription', () => listener.mock.calls.length === 1);
    await drop();
    server.subscriptions.clear();
    await until('a new subscription', () => listener.mock.calls.length === 2);
    await until('an append', () =>
      open()
        .append('s', EMPTY, [event('s', 0)])
        .then(
          () => true,
          () => false,
        ),
    );
    expect(await until('the hint', () => listener.mock.calls.length === 3)).toBe(true);
  });

  it('asks only for its own prefix, and ends with the store', async () => {
    const store = open();
    store.onAppend(jest.fn());
    const call = await until('the subscription', () => [...server.subscriptions][0]);
    expect(call.request.getOptions()?.getFilter()?.getStreamIdentifier()?.getPrefixList()).toEqual([
      'orders:',
    ]);
    await store.close();
    await until('its end', () => server.subscriptions.size === 0);
  });
});

it.each(['', '$all', 'a:b'])('refuses the prefix "%s"', (prefix) =>
  expect(() => open({ prefix })).toThrow('must match'),
);
