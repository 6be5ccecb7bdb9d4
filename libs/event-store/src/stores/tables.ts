import { sql, type Kysely } from 'kysely';

/** What a service keeps beside its log. None of it is personal data. */
export interface Tables {
  checkpoints: { subscription: string; position: string; mark: string | null };
  listings: { list: string; sort: string; stream: string; item: string };
  /** Events that the relay could not deliver and went past. */
  parked_events: { stream: string; revision: number; cause: string };
}

export interface KeyTables {
  customer_keys: { service: string; customer_id: string; id: string; secret: string };
  /** One row for each key that was destroyed. Rows are only ever added. */
  erasures: { service: string; customer_id: string; key_id: string; erased_by: string; erased_at: string };
}

/** `listingsAs` ends the statement for the largest table, for a database that can store it in a better way. */
export async function createTables(db: Kysely<Tables>, listingsAs = sql``): Promise<void> {
  await db.schema
    .createTable('checkpoints')
    .ifNotExists()
    .addColumn('subscription', 'text', (column) => column.primaryKey())
    .addColumn('position', 'text', (column) => column.notNull())
    .addColumn('mark', 'text')
    .execute();
  await db.schema
    .createTable('listings')
    .ifNotExists()
    .addColumn('list', 'text')
    .addColumn('sort', 'text')
    .addColumn('stream', 'text')
    .addColumn('item', 'text')
    .addPrimaryKeyConstraint('listings_in_order', ['list', 'sort', 'stream', 'item'])
    .modifyEnd(listingsAs)
    .execute();
  await db.schema.createIndex('listings_by_stream').ifNotExists().on('listings').column('stream').execute();
  await db.schema
    .createTable('parked_events')
    .ifNotExists()
    .addColumn('stream', 'text')
    .addColumn('revision', 'integer')
    .addColumn('cause', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('parked_once', ['stream', 'revision'])
    .execute();
}

export async function createKeyTables(db: Kysely<KeyTables>): Promise<void> {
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
