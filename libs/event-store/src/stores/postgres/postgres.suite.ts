import { randomBytes } from 'node:crypto';
import { Client } from 'pg';
import { pino } from 'pino';
import { PostgresDatabase } from './postgres-database';

export const logger = pino({ level: 'silent' });

/** Fresh schemas for each test on the server at TEST_DATABASE_URL. */
export function usePostgres() {
  const url = process.env.TEST_DATABASE_URL;
  if (!url) throw new Error('Set TEST_DATABASE_URL, or use `npm run test:cluster`');
  const opened: PostgresDatabase[] = [];
  const clients: Client[] = [];
  const world = {
    url,
    schema: '',
    async open(schema?: string, at = url) {
      const database = await PostgresDatabase.open(at, schema ?? world.schema, logger);
      opened.push(database);
      return database;
    },
    openStore: async (schema?: string) => (await world.open(schema)).eventStore(),
    async closeAll() {
      await Promise.all(opened.splice(0).map((database) => database.close()));
    },
    /** A connection that is none of the product's. */
    async connect() {
      const client = new Client(url);
      clients.push(client);
      await client.connect();
      return client;
    },
    sql: async (text: string, values?: unknown[]) => (await clients[0]?.query(text, values))?.rows ?? [],
    /** Ends this test's connections, or those of them that `where` picks. */
    terminate: (where = 'true') =>
      world.sql(
        `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE application_name = $1 AND ${where}`,
        [world.schema],
      ),
    async isWaitingOn(event: string) {
      const query = 'SELECT FROM pg_stat_activity WHERE application_name = $1 AND wait_event = $2';
      return (await world.sql(query, [world.schema, event])).length > 0;
    },
  };
  beforeEach(async () => {
    world.schema = `test_${randomBytes(6).toString('hex')}`;
    await world.connect();
  });
  afterEach(async () => {
    await Promise.all(clients.splice(1).map((client) => client.end()));
    await world.closeAll();
    await world.sql(`DROP SCHEMA IF EXISTS ${world.schema}, ${world.schema}_other CASCADE`);
    await clients.pop()?.end();
  });
  return world;
}
