import { Kysely, PostgresDialect } from 'kysely';
import type { ClientConfig, Pool } from 'pg';
import type { Logger } from 'pino';
import type { EventStore } from '../event-store';
import type { KeyTables, Tables } from '../tables';
import { AdvisoryLocks } from './advisory-locks';
import { connectionSettings, createPool } from './connections';
import { PostgresEventStore } from './postgres-event-store';
import { createEventTable, createSchema } from './schema';

/** PostgreSQL would cut a longer name short, and two services might then share a schema. */
const SCHEMA_NAME = /^[a-z][a-z0-9_]{0,62}$/;

/** One service's schema, which its replicas share. Once open, it reconnects by itself. */
export class PostgresDatabase {
  readonly tables: Kysely<Tables>;
  readonly keys: Kysely<KeyTables>;
  readonly locks: AdvisoryLocks;
  private readonly pool: Pool;
  private readonly events: PostgresEventStore;

  private constructor(
    settings: ClientConfig,
    private readonly schema: string,
    logger: Logger,
  ) {
    this.pool = createPool(settings, logger);
    const dialect = new PostgresDialect({ pool: this.pool });
    this.tables = new Kysely<Tables>({ dialect }).withSchema(schema);
    this.keys = new Kysely<KeyTables>({ dialect }).withSchema(schema);
    this.locks = new AdvisoryLocks(settings, schema, logger);
    this.events = new PostgresEventStore(this.pool, settings, schema, logger);
  }

  /** Creates what is missing. Throws, with nothing left open, if the server cannot be reached. */
  static async open(url: string, schema: string, logger: Logger): Promise<PostgresDatabase> {
    if (!SCHEMA_NAME.test(schema))
      throw new RangeError(`The schema name ${schema} must match ${SCHEMA_NAME}`);
    const database = new PostgresDatabase(connectionSettings(url, schema), schema, logger);
    try {
      await createSchema(database.tables, database.keys, schema);
      return database;
    } catch (error) {
      await database.close();
      throw error;
    }
  }

  /** A service whose events are elsewhere never calls this, and gets no table for them. */
  async eventStore(): Promise<EventStore> {
    await createEventTable(this.tables, this.schema);
    await this.events.listen();
    return this.events;
  }

  async close(): Promise<void> {
    await Promise.all([this.events.close(), this.locks.close(), this.pool.ending || this.pool.end()]);
  }
}
