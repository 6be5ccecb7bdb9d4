import { Kysely, sql } from 'kysely';
import type { ClientConfig, Pool } from 'pg';
import type { Logger } from 'pino';
import { Activity } from '../activity';
import type { EventStore } from '../event-store';
import type { MigrationSet } from '../migrations';
import { FILE_MIGRATIONS, KEY_MIGRATIONS, tableMigrations } from '../table-migrations';
import type { FileTables, KeyTables, Tables } from '../tables';
import { AdvisoryLocks } from './advisory-locks';
import { connectionSettings, createPool } from './connections';
import { OneSchemaDialect } from './dialect';
import { PostgresEventStore } from './postgres-event-store';
import { EVENT_MIGRATIONS, clearStaleMigrationRecord, defineAppend, migratePostgres } from './schema';

/** PostgreSQL would cut a longer name short, and two services might then share a schema. */
const SCHEMA_NAME = /^[a-z][a-z0-9_]{0,62}$/;

/** One service's schema, which its replicas share. Once open, it reconnects by itself. */
export class PostgresDatabase {
  readonly tables: Kysely<Tables>;
  readonly keys: Kysely<KeyTables>;
  readonly locks: AdvisoryLocks;
  private readonly pool: Pool;
  private readonly temporary: Kysely<Tables>[] = [];
  private readonly events: PostgresEventStore;
  private hasFiles = false;

  private constructor(
    private readonly settings: ClientConfig,
    private readonly schema: string,
    private readonly logger: Logger,
    activity: Activity,
  ) {
    this.pool = createPool(settings, logger, activity);
    const dialect = new OneSchemaDialect(this.pool, schema);
    this.tables = new Kysely<Tables>({ dialect }).withSchema(schema);
    this.keys = new Kysely<KeyTables>({ dialect }).withSchema(schema);
    this.locks = new AdvisoryLocks(settings, schema, logger, activity);
    this.events = new PostgresEventStore(this.pool, settings, schema, logger, activity);
  }

  /** Runs the pending migrations. Throws, with nothing left open, if the server cannot be reached. */
  static async open(
    url: string,
    schema: string,
    logger: Logger,
    activity = new Activity(),
  ): Promise<PostgresDatabase> {
    if (!SCHEMA_NAME.test(schema))
      throw new RangeError(`The schema name ${schema} must match ${SCHEMA_NAME}`);
    const database = new PostgresDatabase(connectionSettings(url, schema), schema, logger, activity);
    try {
      await clearStaleMigrationRecord(database.tables, schema);
      await database.migrate(tableMigrations({ dialect: 'postgres', schema }));
      await database.migrate(KEY_MIGRATIONS);
      return database;
    } catch (error) {
      await database.close();
      throw error;
    }
  }

  migrate(set: MigrationSet): Promise<void> {
    return migratePostgres(this.tables, this.schema, set);
  }

  async files(): Promise<Kysely<FileTables>> {
    if (!this.hasFiles) await this.migrate(FILE_MIGRATIONS);
    this.hasFiles = true;
    return new Kysely<FileTables>({ dialect: new OneSchemaDialect(this.pool, this.schema) }).withSchema(
      this.schema,
    );
  }

  /** A service whose events are elsewhere never calls this, and gets no table for them. */
  async eventStore(): Promise<EventStore> {
    await this.migrate(EVENT_MIGRATIONS);
    await defineAppend(this.tables, this.schema);
    await this.events.listen();
    return this.events;
  }

  /** The tables live on a connection of their own, so the server drops them even if this process is killed. */
  async temporaryTables(): Promise<Kysely<Tables>> {
    const pool = createPool({ ...this.settings, max: 1, idleTimeoutMillis: 0 }, this.logger);
    const tables = new Kysely<Tables>({ dialect: new OneSchemaDialect(pool, 'pg_temp') }).withSchema(
      'pg_temp',
    );
    this.temporary.push(tables);
    // The server gathers no statistics on a temporary table, and would scan all of it for each page of streams.
    await sql`SET enable_seqscan = off; SET enable_bitmapscan = off`.execute(tables);
    // Kysely's migrator cannot see a temporary schema, and new tables need no record of what has run.
    const { migrations } = tableMigrations({ dialect: 'postgres', schema: 'pg_temp' });
    for (const migration of Object.values(migrations)) await migration.up(tables);
    return tables;
  }

  async close(): Promise<void> {
    await Promise.all([
      this.events.close(),
      this.locks.close(),
      this.pool.ending || this.pool.end(),
      ...this.temporary.splice(0).map((tables) => tables.destroy()),
    ]);
  }
}
