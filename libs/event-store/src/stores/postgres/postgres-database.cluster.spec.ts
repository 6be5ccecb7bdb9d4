import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import type { StreamKind } from '@redress/contracts';
import { until } from '@redress/testing';
import { sql } from 'kysely';
import { Runtime, Streams, Worker, isPermanent, systemClock } from '../..';
import { noted, type Noted, type Notes } from '../../notes.suite';
import { EMPTY } from '../event-store';
import { event } from '../event-store.suite';
import type { PostgresDatabase } from './postgres-database';
import { logger, usePostgres } from './postgres.suite';

const world = usePostgres();
const closers: (() => void)[] = [];
afterEach(() => closers.splice(0).forEach((close) => close()));

const kind: StreamKind<Notes, Noted> = {
  name: 'notes',
  initial: (id) => ({ id, notes: [] }),
  evolve: (state, { data }) => ({ ...state, notes: [...state.notes, data] }),
  customerOf: ({ id }) => id,
  indexEntries: ({ id }) => [{ list: 'all', sort: id }],
  dueAt: ({ notes }) => notes.at(-1)?.due,
};
const kim = { actor: 'manager:kim' };
const nothing = () => Promise.resolve();
const HOLDS_A_LOCK = "pid IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory')";

async function hold({ locks }: PostgresDatabase, name: string) {
  let finish: (() => void) | undefined;
  const ran = locks.tryWith(name, () => new Promise<void>((resolve) => (finish = resolve)));
  await until('the lock', () => finish !== undefined);
  return () => (finish?.(), ran);
}

async function openReplica(url?: string) {
  const database = await world.open(world.schema, url);
  const { tables, keys, locks } = database;
  const storage = { tables, keys, locks, events: await database.eventStore() };
  const catalog = { service: 'orders' as const, published: { Noted: Object }, privateEvents: {} };
  const runtime = new Runtime<Noted>(catalog, storage, systemClock, logger);
  return { storage, runtime, streams: new Streams(runtime, kind) };
}

/** A loopback relay to the server, which can refuse connections or swallow what they carry. */
async function openRelay() {
  const target = new URL(world.url);
  const sockets: Socket[] = [];
  const relay = {
    url: '',
    down: false,
    cut: () => sockets.splice(0).forEach((socket) => socket.destroy()),
    silence: () => sockets.forEach((socket) => socket.unpipe()),
  };
  const server = createServer((near) => {
    if (relay.down) return void near.destroy();
    const far = connect(Number(target.port || 5432), target.hostname);
    for (const socket of [near, far]) sockets.push(socket.on('error', () => undefined));
    near.pipe(far).pipe(near);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  relay.url = Object.assign(new URL(world.url), { host }).href;
  closers.push(relay.cut, () => server.close());
  return relay;
}

function useEverything({ storage }: Awaited<ReturnType<typeof openReplica>>) {
  const stream = crypto.randomUUID();
  return Promise.allSettled([
    storage.events.append(stream, EMPTY, [event(stream, 0)]),
    storage.events.readAll(undefined, 1),
    storage.tables.transaction().execute((db) => db.selectFrom('listings').selectAll().execute()),
    storage.keys.selectFrom('customer_keys').selectAll().execute(),
    storage.locks.tryWith(stream, nothing),
  ]).then((ends) => ends.flatMap((end) => (end.status === 'rejected' ? [end.reason] : [])));
}

describe('opening', () => {
  it('is safe for replicas that start together', async () => {
    const stores = await Promise.all([1, 2, 3, 4].map(() => world.openStore()));
    for (const store of stores) expect(await store.readStream('s', 0)).toEqual([]);
  });

  it('refuses a schema name that the server would cut short', () =>
    expect(world.open('a'.repeat(64))).rejects.toThrow('must match'));

  it('makes lists sort by bytes, whatever the language of the database', async () => {
    await world.open();
    const columns = await world.sql(
      `SELECT column_name FROM information_schema.columns
       WHERE table_schema = $1 AND table_name = 'listings' AND collation_name = 'C' ORDER BY 1`,
      [world.schema],
    );
    expect(columns.map((column) => column.column_name)).toEqual(['item', 'sort', 'stream']);
  });
});

describe('a lock', () => {
  it('keeps out another replica and its own, but no other name or schema', async () => {
    const [a, b, other] = [await world.open(), await world.open(), await world.open(`${world.schema}_other`)];
    const release = await hold(a, 'x');
    expect([await a.locks.tryWith('x', nothing), await b.locks.tryWith('x', nothing)]).toEqual([
      false,
      false,
    ]);
    expect([await b.locks.tryWith('y', nothing), await other.locks.tryWith('x', nothing)]).toEqual([
      true,
      true,
    ]);
    await release();
    expect(await b.locks.tryWith('x', nothing)).toBe(true);
  });

  it('is freed when its work fails', async () => {
    const [a, b] = [await world.open(), await world.open()];
    await expect(a.locks.tryWith('x', () => Promise.reject(new Error('down')))).rejects.toThrow('down');
    expect(await b.locks.tryWith('x', nothing)).toBe(true);
  });

  it('shares one connection with all the others', async () => {
    const database = await world.open();
    await Promise.all([...Array(30).keys()].map((at) => hold(database, `x${at}`)));
    expect(await world.terminate(HOLDS_A_LOCK)).toHaveLength(1);
  });

  it("passes to another replica when its holder's connection dies", async () => {
    const relay = await openRelay();
    const [a, b] = [await world.open(world.schema, relay.url), await world.open()];
    const release = await hold(a, 'x');
    relay.down = true;
    relay.cut();
    await until('the lock to pass', () => b.locks.tryWith('x', nothing));
    expect(await release()).toBe(true);
  });

  it('is taken back after a reconnection, for work that is still going on', async () => {
    const [a, b] = [await world.open(), await world.open()];
    const release = await hold(a, 'x');
    await world.terminate(HOLDS_A_LOCK);
    await until('the reconnection', () => a.locks.tryWith('y', nothing).catch(() => false));
    expect(await b.locks.tryWith('x', nothing)).toBe(false);
    await release();
    expect(await b.locks.tryWith('x', nothing)).toBe(true);
  });
});

describe('an outage', () => {
  it('that terminates every connection, one in mid-transaction, passes by itself', async () => {
    const replica = await openReplica();
    expect(await useEverything(replica)).toEqual([]);
    const interrupted = replica.storage.tables.transaction().execute(async (db) => {
      await world.terminate();
      await sql`SELECT`.execute(db);
    });
    expect(await interrupted.catch(isPermanent)).toBe(false);
    await until('recovery', async () => (await useEverything(replica)).length === 0);
  });

  it('that refuses connections is never taken for bad input', async () => {
    const relay = await openRelay();
    const replica = await openReplica(relay.url);
    relay.down = true;
    relay.cut();
    for (let round = 0; round < 2; round += 1)
      expect((await useEverything(replica)).map(isPermanent)).toEqual(Array(5).fill(false));
    relay.down = false;
    await until('recovery', async () => (await useEverything(replica)).length === 0);
  });

  it('that leaves connections silent ends in timeouts, and then in new connections', async () => {
    const relay = await openRelay();
    const replica = await openReplica(relay.url);
    expect(await useEverything(replica)).toEqual([]);
    relay.silence();
    expect((await useEverything(replica)).map(isPermanent)).toEqual(Array(5).fill(false));
    await until('recovery', async () => (await useEverything(replica)).length === 0);
  });
});

it('has two replicas do each job once, and agree on their listings', async () => {
  const replicas = [await openReplica(), await openReplica()];
  const done: string[] = [];
  for (const { runtime, streams } of replicas) {
    new (class extends Worker<Notes, Noted> {
      protected work({ id }: Notes) {
        done.push(id);
        return streams.proceed(id, noted());
      }
    })(runtime, streams);
    await runtime.start();
  }
  try {
    const ids = [...Array(100).keys()].map((at) => `${at % 2 ? 'a' : 'B'}-${at}`);
    const job = noted({ due: systemClock.now(), personal: 'Ada' });
    await Promise.all(ids.map((id, at) => replicas[at % 2]?.streams.decide(id, kim, job)));
    for (const { runtime, streams } of replicas) {
      await until('no work to be due', async () => (await streams.list(streams.dueList)).items.length === 0);
      const { items } = await runtime.readModel.page('all', { limit: 100, oldestFirst: true });
      expect(items.map(({ id }) => id)).toEqual(ids.toSorted());
      await expect(runtime.readModel.check()).resolves.toBeUndefined();
    }
    expect(done.toSorted()).toEqual(ids.toSorted());
  } finally {
    await Promise.all(replicas.map(({ runtime }) => runtime.stop()));
  }
});

describe('migrating', () => {
  const adding = (...columns: string[]) => ({
    name: 'test',
    migrations: Object.fromEntries(
      columns.map((column) => [
        column,
        { up: (db) => db.schema.alterTable('parked_events').addColumn(column, 'text').execute() },
      ]),
    ),
  });
  const forgetMigrations = () =>
    world.sql(`SET search_path = ${world.schema};
      DROP TABLE table_migrations, key_migrations, event_migrations, kysely_migration_lock`);

  it.each([
    ['at an upgrade', forgetMigrations],
    ['restored beside a later record of migrations', () => world.sql(`SET search_path = ${world.schema}`)],
  ])('adopts the tables of release 0.1.0 %s, from replicas that start together', async (_when, prepare) => {
    await (await openReplica()).streams.decide('old', kim, noted());
    await prepare();
    await world.sql(`ALTER TABLE checkpoints DROP mark; DROP INDEX listings_by_item;
      CREATE INDEX listings_by_stream ON listings (stream)`);
    const [{ streams }] = await Promise.all([openReplica(), openReplica()]);
    await streams.decide('new', kim, noted());
    expect((await streams.list('all')).items).toHaveLength(2);
    const indexes =
      "SELECT indexname FROM pg_indexes WHERE schemaname = $1 AND indexname LIKE 'listings_by%'";
    expect(await world.sql(indexes, [world.schema])).toEqual([{ indexname: 'listings_by_item' }]);
  });

  it('adopts the tables of release 0.2.0 while a dump reads them', async () => {
    await openReplica();
    await forgetMigrations();
    const dump = await world.connect();
    await dump.query(
      `BEGIN; SET search_path = ${world.schema}; LOCK checkpoints, listings, events IN ACCESS SHARE MODE`,
    );
    await openReplica();
    expect(await world.sql('SELECT FROM table_migrations')).toHaveLength(5);
  });

  it('looks at no other schema, which its owner may drop at any moment', async () => {
    await world.open(`${world.schema}_other`);
    const seen = await (await world.open()).tables.introspection.getTables();
    expect(new Set(seen.map(({ schema }) => schema))).toEqual(new Set([world.schema]));
  });

  it('waits for no writer at an ordinary start', async () => {
    await openReplica();
    const writer = await world.connect();
    await writer.query(
      `BEGIN; SET search_path = ${world.schema}; LOCK checkpoints, listings, events, table_migrations IN EXCLUSIVE MODE`,
    );
    await expect(openReplica()).resolves.toBeDefined();
  });

  it('lets a release start that does not know the last migration', async () => {
    await (await world.open()).migrate(adding('a', 'b'));
    await expect((await world.open()).migrate(adding('a'))).resolves.toBeUndefined();
  });

  it('undoes a run that fails, and lets another replica try', async () => {
    await expect((await world.open()).migrate(adding('a', 'stream'))).rejects.toThrow('already exists');
    await expect((await world.open()).migrate(adding('a'))).resolves.toBeUndefined();
  });

  it('uses a schema that was made for a role which may not create one', async () => {
    const role = world.schema;
    await world.sql(`CREATE ROLE ${role} LOGIN PASSWORD 'test'; CREATE SCHEMA ${role} AUTHORIZATION ${role}`);
    try {
      const { streams } = await openReplica(
        Object.assign(new URL(world.url), { username: role, password: 'test' }).href,
      );
      await streams.decide('s', kim, noted());
      expect((await streams.list('all')).items).toHaveLength(1);
    } finally {
      await world.closeAll();
      await world.sql(`DROP OWNED BY ${role}; DROP ROLE ${role}`);
    }
  });
});

it('keeps temporary tables apart from the live ones, and drops them as it closes', async () => {
  const database = await world.open();
  const temporary = await database.temporaryTables();
  const row = { list: 'all', sort: 'a', stream: 'notes-a', item: '' };
  await temporary.insertInto('listings').values(row).execute();
  const rowsIn = (tables) => tables.selectFrom('listings').selectAll().execute();
  expect(await rowsIn(temporary)).toEqual([row]);
  expect(await rowsIn(database.tables)).toEqual([]);

  const [{ oid }] = (await sql`SELECT 'pg_temp.listings'::regclass::oid`.execute(temporary)).rows;
  await database.close();
  const { tables } = await world.open();
  const found = () => sql`SELECT FROM pg_class WHERE oid = ${oid}`.execute(tables);
  await until('the table to go', async () => (await found()).rows.length === 0);
});
