import { sql, type Kysely } from 'kysely';
import { escapeIdentifier } from 'pg';
import { EVENT_COLUMNS } from '../event-row';
import { NO_STREAM } from '../event-store';
import { createKeyTables, createTables, type KeyTables, type Tables } from '../tables';
import { lockKey } from './advisory-locks';

/** `IF NOT EXISTS` alone fails when two replicas start together, so they take turns. */
function inTurn<T>(db: Kysely<T>, schema: string, create: (db: Kysely<T>) => Promise<void>): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await sql`SELECT pg_advisory_xact_lock(${lockKey(schema, 'setup')})`.execute(transaction);
    await create(transaction);
  });
}

export async function createSchema(
  tables: Kysely<Tables>,
  keys: Kysely<KeyTables>,
  schema: string,
): Promise<void> {
  await inTurn(tables, schema, async (db) => {
    // Looking first lets a role that may not create schemas use one that was made for it.
    const found = await sql`SELECT FROM pg_namespace WHERE nspname = ${schema}`.execute(db);
    if (found.rows.length === 0) await db.schema.createSchema(schema).execute();
    const listings = await sql`
      SELECT FROM pg_tables WHERE schemaname = ${schema} AND tablename = 'listings'`.execute(db);
    await createTables(db);
    // Release 0.1.0 had no marks. `IF NOT EXISTS` would lock the table at every start, and wait for any dump.
    const marks = await sql`
      SELECT FROM information_schema.columns
      WHERE table_schema = ${schema} AND table_name = 'checkpoints' AND column_name = 'mark'`.execute(db);
    if (marks.rows.length === 0)
      await db.schema.alterTable('checkpoints').addColumn('mark', 'text').execute();
    if (listings.rows.length > 0) return;
    // Lists sort by bytes, as in SQLite, whatever the database's language.
    await sql`ALTER TABLE ${sql.id(schema, 'listings')}
      ALTER sort TYPE text COLLATE "C", ALTER stream TYPE text COLLATE "C", ALTER item TYPE text COLLATE "C"
    `.execute(db);
  });
  await inTurn(keys, schema, createKeyTables);
}

/**
 * `append_after` takes a group of writes and answers whether each applied. Its lock is taken before any position is
 * drawn and held until the commit shows, so positions appear in order. As it is one statement, no client can
 * stall while holding the lock. Its name is not `append`, which an older replica would replace as it starts.
 */
export function createEventTable(tables: Kysely<Tables>, schema: string): Promise<void> {
  const events = `${escapeIdentifier(schema)}.events`;
  const columns = Object.keys(EVENT_COLUMNS).join(', ');
  const definitions = Object.entries(EVENT_COLUMNS).map((column) => column.join(' '));
  const statements = `
    CREATE TABLE IF NOT EXISTS ${events} (
      position bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
      ${definitions.join(', ')},
      UNIQUE (stream, revision)
    );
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
  return inTurn(tables, schema, async (db) => {
    await sql.raw(statements).execute(db);
  });
}
