import { sql, type Kysely } from 'kysely';
import { escapeIdentifier } from 'pg';
import { EVENT_COLUMNS } from '../event-row';
import { NO_STREAM } from '../event-store';
import { migrate, type MigrationSet } from '../migrations';
import { lockKey } from './advisory-locks';

/** Replicas that start together take turns. Releases from before migrations take this lock too, and not Kysely's. */
async function withSetupLock<Db>(
  connection: Kysely<Db>,
  schema: string,
  work: () => Promise<void>,
): Promise<void> {
  const key = lockKey(schema, 'setup');
  await sql`SELECT pg_advisory_lock(${key})`.execute(connection);
  try {
    await work();
  } finally {
    await sql`SELECT pg_advisory_unlock(${key})`.execute(connection);
  }
}

/** Kysely creates the schema only if it is missing, so a role that may not create one can use one made for it. */
export function migratePostgres<Db>(db: Kysely<Db>, schema: string, set: MigrationSet): Promise<void> {
  return migrate(db, set, (connection, work) => withSetupLock(connection, schema, work), schema);
}

/**
 * `pg_restore --clean` replaces only the tables in its dump. Release 0.1.0 kept no record of migrations, so its dump
 * leaves today's record beside checkpoints that have no marks. With that record emptied, the tables are adopted again.
 */
export async function clearStaleMigrationRecord<Db>(db: Kysely<Db>, schema: string): Promise<void> {
  if (!(await isRecordStale(db, schema))) return;
  await db.connection().execute((connection) =>
    withSetupLock(connection, schema, async () => {
      if (await isRecordStale(connection, schema))
        await sql`DELETE FROM ${sql.id(schema, 'table_migrations')}`.execute(connection);
    }),
  );
}

async function isRecordStale<Db>(db: Kysely<Db>, schema: string): Promise<boolean> {
  const { rows } = await sql`
    SELECT FROM pg_tables WHERE schemaname = ${schema} AND tablename = 'table_migrations' AND NOT EXISTS (
      SELECT FROM information_schema.columns
      WHERE table_schema = ${schema} AND table_name = 'checkpoints' AND column_name = 'mark')`.execute(db);
  return rows.length > 0;
}

export const EVENT_MIGRATIONS: MigrationSet = {
  name: 'event',
  migrations: { '001-create-table': { up: createEventTable } },
};

async function createEventTable(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('events')
    .ifNotExists()
    .addColumn('position', 'bigint', (column) => column.generatedAlwaysAsIdentity().primaryKey())
    .addColumn('stream', 'text', (column) => column.notNull())
    .addColumn('revision', 'integer', (column) => column.notNull())
    .addColumn('id', 'text', (column) => column.notNull())
    .addColumn('type', 'text', (column) => column.notNull())
    .addColumn('schema_version', 'integer', (column) => column.notNull())
    .addColumn('time', 'text', (column) => column.notNull())
    .addColumn('actor', 'text', (column) => column.notNull())
    .addColumn('customer_id', 'text')
    .addColumn('case_id', 'text')
    .addColumn('causation_id', 'text')
    .addColumn('fingerprint', 'text')
    .addColumn('traceparent', 'text')
    .addColumn('data', 'text', (column) => column.notNull())
    .addColumn('hash', 'text', (column) => column.notNull())
    .addUniqueConstraint('events_stream_revision_key', ['stream', 'revision'])
    .execute();
}

/**
 * `append_after` takes a group of writes and answers whether each applied. Its lock is taken before any position is
 * drawn and held until the commit shows, so positions appear in order. As it is one statement, no client can
 * stall while holding the lock. Its name is not `append`, which an older replica would replace as it starts.
 * It is code and not stored data, so each start defines it anew.
 */
export function defineAppend<Db>(db: Kysely<Db>, schema: string): Promise<void> {
  const events = `${escapeIdentifier(schema)}.events`;
  const columns = Object.keys(EVENT_COLUMNS).join(', ');
  const statement = `
    CREATE OR REPLACE FUNCTION ${escapeIdentifier(schema)}.append_after(writes jsonb)
    RETURNS TABLE (applied boolean) LANGUAGE plpgsql AS $$
    DECLARE
      write jsonb;
    BEGIN
      PERFORM pg_advisory_xact_lock(${lockKey(schema, 'append')});
      FOR write IN SELECT jsonb_array_elements(writes) LOOP
        SELECT revision = (write->>'revision')::integer AND hash = write->>'hash' INTO applied
          FROM ${events} WHERE stream = write->>'stream' ORDER BY revision DESC LIMIT 1;
        IF NOT FOUND THEN
          applied := (write->>'revision')::integer = ${NO_STREAM};
        END IF;
        IF applied THEN
          INSERT INTO ${events} (${columns})
            SELECT ${columns} FROM jsonb_populate_recordset(NULL::${events}, write->'rows') ORDER BY revision;
        END IF;
        RETURN NEXT;
      END LOOP;
    END $$`;
  return db.transaction().execute(async (transaction) => {
    await sql`SELECT pg_advisory_xact_lock(${lockKey(schema, 'setup')})`.execute(transaction);
    await sql.raw(statement).execute(transaction);
  });
}
