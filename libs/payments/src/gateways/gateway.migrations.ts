import type { MigrationSet, Storage, Tables } from '@redress/event-store';
import type { Kysely } from 'kysely';

export type BookEntry = Record<'refund_id' | 'payment_id' | 'amount' | 'currency' | 'created_at', string>;

export type GatewayTables = Record<'sandbox_books', BookEntry> & Record<'gateways_used', { name: string }>;

const MIGRATIONS: MigrationSet = {
  name: 'gateway',
  migrations: { '001-create-tables': { up: createTables } },
};

/** Runs the pending migrations first. */
export async function openGatewayTables(storage: Storage): Promise<Kysely<Tables & GatewayTables>> {
  await storage.migrate(MIGRATIONS);
  return storage.tables.withTables<GatewayTables>();
}

/** Releases up to 0.2.0 recorded no migrations, and may have made either table. */
async function createTables(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('sandbox_books')
    .ifNotExists()
    .addColumn('payment_id', 'text')
    .addColumn('refund_id', 'text')
    .addColumn('amount', 'text', (column) => column.notNull())
    .addColumn('currency', 'text', (column) => column.notNull())
    .addColumn('created_at', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('each_sandbox_refund_once', ['payment_id', 'refund_id'])
    .execute();
  await db.schema
    .createTable('gateways_used')
    .ifNotExists()
    .addColumn('name', 'text', (column) => column.primaryKey())
    .execute();
}
