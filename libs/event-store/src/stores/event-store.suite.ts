import { until } from '@redress/testing';
import { RevisionConflict } from '../failures';
import { contentOf, hashOf, isChained, type Envelope } from '../log/envelope';
import { EMPTY, NO_STREAM, type EventStore, type Position } from './event-store';

/** Empty logs for one test. Each `open` gives a new handle, and still works after `closeAll`. */
export interface Logs {
  open(service: 'orders' | 'policy'): Promise<EventStore>;
  closeAll(): void | Promise<void>;
}

export function event(stream: string, revision: number, more: Partial<Envelope> = {}): Envelope {
  const time = '2026-01-01T00:00:00.000Z';
  const body = {
    id: crypto.randomUUID(),
    stream,
    revision,
    type: 'Noted',
    schemaVersion: 1,
    time,
    actor: 'a',
    data: {},
    ...more,
  };
  return { ...body, hash: hashOf(contentOf(body), '') };
}

export async function drain(store: EventStore, into: Envelope[] = [], position?: Position) {
  for (;;) {
    const page = await store.readAll(position, 3);
    expect(page.events.length).toBeLessThanOrEqual(3);
    into.push(...page.events);
    position = page.position;
    if (page.atEnd) return { events: into, position };
  }
}

export function behavesAsAnEventStore(createLogs: () => Logs | Promise<Logs>): void {
  let logs: Logs;
  let store: EventStore;
  beforeEach(async () => {
    logs = await createLogs();
    store = await logs.open('orders');
  });
  afterEach(() => logs.closeAll());

  it('refuses an append that builds on another event of the same revision', async () => {
    const [stored, lost] = [event('s', 0), event('s', 0)];
    await store.append('s', EMPTY, [stored]);
    for (const each of [store, await logs.open('orders')]) {
      await expect(each.append('s', lost, [event('s', 1)])).rejects.toThrow(RevisionConflict);
      expect(await each.readStream('s', 0)).toEqual([stored]);
      await expect(each.append('s', lost, [event('s', 1)])).rejects.toThrow(RevisionConflict);
    }
  });

  it.each([NO_STREAM, 0, 2])(
    'stores nothing of an append that expects %i where the stream is at 1',
    async (at) => {
      const first = [event('s', 0), event('s', 1)];
      await store.append('s', EMPTY, first);
      await expect(
        store.append('s', first[at] ?? { revision: at, hash: '' }, [event('s', at + 1), event('s', at + 2)]),
      ).rejects.toThrow(RevisionConflict);
      expect(await store.readStream('s', 0)).toEqual(first);
    },
  );

  it('lets exactly one racer win, with all of its events', async () => {
    const other = await logs.open('orders');
    const racers = [store, other, store, other].map((on) => ({ on, events: [event('s', 0), event('s', 1)] }));
    const ends = await Promise.allSettled(racers.map(({ on, events }) => on.append('s', EMPTY, events)));
    expect(ends.flatMap((end) => (end.status === 'rejected' ? [end.reason] : []))).toEqual(
      Array(3).fill(expect.any(RevisionConflict)),
    );
    expect(await store.readStream('s', 0)).toEqual(
      racers[ends.findIndex((end) => end.status === 'fulfilled')]?.events,
    );
  });

  it.each(['the same handle', 'another handle'])(
    'lets one of two appends go on from a head, on %s',
    async (on) => {
      const other = on === 'the same handle' ? store : await logs.open('orders');
      const head = event('s', 0);
      await store.append('s', EMPTY, [head]);
      const ends = await Promise.allSettled(
        [other, store].map((each) => each.append('s', head, [event('s', 1)])),
      );
      expect(ends.flatMap((end) => (end.status === 'rejected' ? [end.reason] : []))).toEqual([
        expect.any(RevisionConflict),
      ]);
      expect(await store.readStream('s', 0)).toHaveLength(2);
    },
  );

  it('gives back an envelope whose hash still verifies', async () => {
    const data = { z: [null, 0.1, 999_999_999_999], a: { text: 'é😀\0\ud800"' } };
    const full = event('s', 0, {
      data,
      customerId: '007',
      caseId: 'k',
      causationId: 'c',
      fingerprint: 'f',
      traceparent: 't',
    });
    await store.append('s', EMPTY, [full, event('s', 1)]);
    const read = await store.readStream('s', 0);
    expect(read[0]).toEqual(full);
    expect(read.map((each) => isChained(each, ''))).toEqual([true, true]);
  });

  it('keeps streams with odd names apart', async () => {
    const events = ['o-a', 'o-A', 'o-a ', 'o-%', "o-';--", 'o-#W/1?', 'o-$all', 'o-注😀'].map((name) =>
      event(name, 0),
    );
    for (const each of events) await store.append(each.stream, EMPTY, [each]);
    for (const each of events) expect(await store.readStream(each.stream, 0)).toEqual([each]);
  });

  it('reads a stream from a revision', async () => {
    const events = [0, 1, 2].map((revision) => event('s', revision));
    await store.append('s', EMPTY, events);
    expect(await store.readStream('s', 1)).toEqual(events.slice(1));
    expect(await store.readStream('s', 3)).toEqual([]);
  });

  it('skips no event and keeps one order while writers race a paging reader', async () => {
    const writers = ['a', 'b', 'c', 'd'].map(async (name) => {
      const handle = await logs.open('orders');
      const events = Array.from({ length: 10 }, (_, at) => event(name, at));
      for (const each of events) await handle.append(name, events[each.revision - 1] ?? EMPTY, [each]);
    });
    const seen: Envelope[] = [];
    let position: Position | undefined;
    await until('every event', async () => {
      ({ position } = await drain(store, seen, position));
      return seen.length >= 40;
    });
    await Promise.all(writers);
    expect(seen).toEqual((await drain(store)).events);
    expect(seen.filter(({ stream }) => stream === 'a')).toEqual(await store.readStream('a', 0));
  });

  it('goes on from any position without repeating or skipping, past the events of other services', async () => {
    const policy = await logs.open('policy');
    const events = [0, 1, 2, 3, 4].map((revision) => event('s', revision));
    let position: Position | undefined;
    for (const each of events) {
      const name = `p${each.revision}`;
      const others = [0, 1, 2, 3].slice(each.revision).map((_, at) => event(name, at));
      if (others.length > 0) await policy.append(name, EMPTY, others);
      await store.append('s', events[each.revision - 1] ?? EMPTY, [each]);
      const read = await drain(await logs.open('orders'), [], position);
      expect(read.events).toEqual([each]);
      ({ position } = read);
    }
    expect((await drain(store, [], position)).events).toEqual([]);
    expect((await drain(store)).events).toEqual(events);
  });

  it('pages through the middle of one append', async () => {
    const events = [0, 1, 2, 3, 4, 5, 6].map((revision) => event('s', revision));
    await store.append('s', EMPTY, events);
    expect((await drain(store)).events).toEqual(events);
  });

  it('calls a repeat of the very same append a conflict', async () => {
    const events = [event('s', 0)];
    await store.append('s', EMPTY, events);
    await expect(store.append('s', EMPTY, events)).rejects.toThrow(RevisionConflict);
  });

  it('refuses to go on with a stream that was never begun', () =>
    expect(store.append('s', event('s', 0), [event('s', 1)])).rejects.toThrow(RevisionConflict));

  it('takes the largest append that the log allows', async () => {
    const events = [event('s', 0, { data: { text: '"'.repeat(449_000) } })];
    await store.append('s', EMPTY, events);
    expect(await store.readStream('s', 0)).toEqual(events);
  });

  it('hints that there is more to read', async () => {
    const listener = jest.fn();
    store.onAppend(listener);
    await store.append('s', EMPTY, [event('s', 0)]);
    expect(await until('the hint', () => listener.mock.calls.length > 0)).toBe(true);
  });

  it('keeps events across a reopening, for their own service only', async () => {
    const events = [event('s', 0)];
    await store.append('s', EMPTY, events);
    await logs.closeAll();
    expect(await (await logs.open('orders')).readStream('s', 0)).toEqual(events);
    const policy = await logs.open('policy');
    expect(await policy.readStream('s', 0)).toEqual([]);
    expect((await drain(policy)).events).toEqual([]);
  });
}
