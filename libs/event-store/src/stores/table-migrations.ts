// Releases up to 0.2.0 recorded no migrations, so the first ones here accept what those releases made.
import { sql, type Kysely } from 'kysely';
import type { MigrationSet } from './migrations';

type Database = { dialect: 'sqlite' } | { dialect: 'postgres'; schema: string };

export const tableMigrations = (database: Database): MigrationSet => ({
  name: 'table',
  migrations: {
    '001-create-tables': { up: (db: Kysely<unknown>) => createTables(db, database) },
    '002-index-listings-by-item': { up: indexListingsByItem },
    '003-add-checkpoint-marks': { up: (db: Kysely<unknown>) => addCheckpointMarks(db, database) },
    '004-create-clock-leads': { up: createClockLeads },
    '005-create-revocations': { up: createRevocations },
  },
});

export const KEY_MIGRATIONS: MigrationSet = {
  name: 'key',
  migrations: { '001-create-tables': { up: createKeyTables } },
};

export const FILE_MIGRATIONS: MigrationSet = {
  name: 'file',
  migrations: { '001-create-files': { up: createFiles } },
};

async function createTables(db: Kysely<unknown>, { dialect }: Database): Promise<void> {
  // Lists sort by bytes, as in SQLite, whatever the language of a PostgreSQL database.
  const sortable = dialect === 'postgres' ? sql`text COLLATE "C"` : 'text';
  await db.schema
    .createTable('checkpoints')
    .ifNotExists()
    .addColumn('subscription', 'text', (column) => column.primaryKey())
    .addColumn('position', 'text', (column) => column.notNull())
    .execute();
  await db.schema
    .createTable('listings')
    .ifNotExists()
    .addColumn('list', 'text')
    .addColumn('sort', sortable)
    .addColumn('stream', sortable)
    .addColumn('item', sortable)
    .addPrimaryKeyConstraint('listings_in_order', ['list', 'sort', 'stream', 'item'])
    .modifyEnd(dialect === 'sqlite' ? sql`WITHOUT ROWID` : sql``)
    .execute();
  await db.schema
    .createTable('parked_events')
    .ifNotExists()
    .addColumn('stream', 'text')
    .addColumn('revision', 'integer')
    .addColumn('cause', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('parked_once', ['stream', 'revision'])
    .execute();
}

async function indexListingsByItem(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createIndex('listings_by_item')
    .ifNotExists()
    .on('listings')
    .columns(['stream', 'item'])
    .execute();
  await db.schema.dropIndex('listings_by_stream').ifExists().execute();
}

/** SQLite has no `ADD COLUMN IF NOT EXISTS`, and PostgreSQL's would lock the table and wait for any dump. */
async function addCheckpointMarks(db: Kysely<unknown>, database: Database): Promise<void> {
  const schema = database.dialect === 'postgres' ? database.schema : undefined;
  const tables = await db.introspection.getTables();
  const checkpoints = tables.find((table) => table.schema === schema && table.name === 'checkpoints');
  if (checkpoints?.columns.some(({ name }) => name === 'mark')) return;
  await db.schema.alterTable('checkpoints').addColumn('mark', 'text').execute();
}

async function createClockLeads(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('clock_leads')
    .ifNotExists()
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .addColumn('lead_ms', 'text', (column) => column.notNull())
    .execute();
}

async function createRevocations(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('revocations')
    .ifNotExists()
    .addColumn('sub', 'text')
    .addColumn('revoked_at', 'text')
    .addPrimaryKeyConstraint('each_revocation_once', ['sub', 'revoked_at'])
    .execute();
}

async function createKeyTables(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('customer_keys')
    .ifNotExists()
    .addColumn('service', 'text')
    .addColumn('customer_id', 'text')
    .addColumn('id', 'text', (column) => column.notNull())
    .addColumn('secret', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('one_key_each', ['service', 'customer_id'])
    .execute();
  await db.schema
    .createTable('erasures')
    .ifNotExists()
    .addColumn('service', 'text')
    .addColumn('customer_id', 'text')
    .addColumn('key_id', 'text')
    .addColumn('erased_by', 'text', (column) => column.notNull())
    .addColumn('erased_at', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('each_key_erased_once', ['service', 'customer_id', 'key_id'])
    .execute();
}

async function createFiles(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('files')
    .ifNotExists()
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('customer_id', 'text', (column) => column.notNull())
    .addColumn('stored_at', 'text', (column) => column.notNull())
    .addColumn('sealed', 'text', (column) => column.notNull())
    .execute();
  await db.schema
    .createIndex('files_by_customer')
    .ifNotExists()
    .on('files')
    .columns(['customer_id', 'stored_at'])
    .execute();
}
