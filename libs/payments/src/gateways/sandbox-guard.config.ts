// The sandbox accepts every refund that is due, and nothing undoes that. So a shop that has been served with Stripe
// never gets the sandbox merely because a variable was forgotten.
import type { OnModuleInit, Provider } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { Runtime, type Storage, type Tables } from '@redress/event-store';
import { ConfigError, type Settings } from '@redress/platform';
import type { Kysely } from 'kysely';

type GatewaysUsed = Record<'gateways_used', { name: string }>;

export function configureSandboxGuard(settings: Settings): Provider {
  const named = settings.optional('REDRESS_GATEWAY');
  return {
    provide: 'SandboxGuard',
    inject: [Runtime, HttpAdapterHost],
    useFactory: ({ storage }: Runtime, host: HttpAdapterHost): OnModuleInit => ({
      async onModuleInit() {
        // A command such as `import` serves no HTTP, and pays nothing.
        if (!host.httpAdapter) return;
        if (named === 'stripe') await noteStripe(storage);
        if (named === undefined) await refuseAfterStripe(storage);
      },
    }),
  };
}

async function noteStripe(storage: Storage): Promise<void> {
  // Replicas that start together would collide in making the table, and one note serves them all.
  await storage.locks.tryWith('gateways-used', async () => {
    const db = await withTable(storage);
    await db
      .insertInto('gateways_used')
      .values({ name: 'stripe' })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
}

async function refuseAfterStripe(storage: Storage): Promise<void> {
  const db = await withTable(storage);
  if (!(await db.selectFrom('gateways_used').selectAll().executeTakeFirst())) return;
  throw new ConfigError(
    'This shop has been served with Stripe, and REDRESS_GATEWAY is not set. Set REDRESS_GATEWAY=stripe and ' +
      'STRIPE_API_KEY. For a copy whose refunds should only be pretended, set REDRESS_GATEWAY=sandbox.',
  );
}

async function withTable({ tables }: Storage): Promise<Kysely<Tables & GatewaysUsed>> {
  const db = tables.withTables<GatewaysUsed>();
  await db.schema
    .createTable('gateways_used')
    .ifNotExists()
    .addColumn('name', 'text', (column) => column.primaryKey())
    .execute();
  return db;
}
