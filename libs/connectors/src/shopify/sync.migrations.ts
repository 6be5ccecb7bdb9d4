import type { ShopNoticeKind } from '@redress/api';
import type { MigrationSet, Storage, Tables } from '@redress/event-store';
import type { Kysely } from 'kysely';

export type SyncTables = Record<'shopify_feeds', Record<'shop' | 'feed' | 'place', string>> &
  Record<'shopify_memos', Record<'action_id' | 'memo', string>> &
  Record<
    'shopify_notices',
    { id: string; kind: ShopNoticeKind; text: string; customer_id: string | null; at: string }
  >;

const MIGRATIONS: MigrationSet = {
  name: 'shopify',
  migrations: { '001-create-tables': { up: createTables }, '002-create-memos': { up: createMemos } },
};

/** Runs the pending migrations first. */
export async function openSyncTables(storage: Storage): Promise<Kysely<Tables & SyncTables>> {
  await storage.migrate(MIGRATIONS);
  return storage.tables.withTables<SyncTables>();
}

async function createTables(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('shopify_feeds')
    .addColumn('shop', 'text')
    .addColumn('feed', 'text')
    .addColumn('place', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('one_place_in_each_feed', ['shop', 'feed'])
    .execute();
  await db.schema
    .createTable('shopify_notices')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('kind', 'text', (column) => column.notNull())
    .addColumn('text', 'text', (column) => column.notNull())
    .addColumn('customer_id', 'text')
    .addColumn('at', 'text', (column) => column.notNull())
    .execute();
}

async function createMemos(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('shopify_memos')
    .addColumn('action_id', 'text', (column) => column.primaryKey())
    .addColumn('memo', 'text', (column) => column.notNull())
    .execute();
}
