// The sandbox accepts every refund that is due, and nothing undoes that. So a shop that has been served with Stripe
// never gets the sandbox merely because a variable was forgotten.
import { Injectable, Optional, type OnModuleInit, type Provider } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { Runtime, type Storage, type Tables } from '@redress/event-store';
import { ConfigError, type Settings } from '@redress/platform';
import type { Kysely } from 'kysely';

type GatewaysUsed = Record<'gateways_used', { name: string }>;

/** What `REDRESS_GATEWAY` says, if it is set. */
class NamedGateway {
  constructor(readonly name?: string) {}
}

@Injectable()
class SandboxGuard implements OnModuleInit {
  constructor(
    private readonly runtime: Runtime,
    private readonly named: NamedGateway,
    @Optional() private readonly host?: HttpAdapterHost,
  ) {}

  async onModuleInit(): Promise<void> {
    // A command such as `import` serves no HTTP, and pays nothing.
    if (!this.host?.httpAdapter) return;
    if (this.named.name === 'stripe') await noteStripe(this.runtime.storage);
    if (this.named.name === undefined) await refuseAfterStripe(this.runtime.storage);
  }
}

export const configureSandboxGuard = (settings: Settings): Provider[] => [
  { provide: NamedGateway, useValue: new NamedGateway(settings.optional('REDRESS_GATEWAY')) },
  SandboxGuard,
];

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
