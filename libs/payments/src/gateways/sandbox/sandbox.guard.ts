// The sandbox accepts every refund that is due, and nothing undoes that. So a shop that has been served with a real gateway
// never gets the sandbox merely because a variable was forgotten.
import { Injectable, Optional, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { Runtime, type Storage } from '@redress/event-store';
import { ConfigError, Settings } from '@redress/platform';
import { openGatewayTables } from '../gateway.migrations';

export const GATEWAY_FORGOTTEN =
  'This shop has been served with Stripe or Shopify, and REDRESS_GATEWAY is not set. Set REDRESS_GATEWAY=stripe and ' +
  'STRIPE_API_KEY, or REDRESS_GATEWAY=shopify. For a copy whose refunds should only be pretended, set REDRESS_GATEWAY=sandbox.';

@Injectable()
export class SandboxGuard implements OnModuleInit {
  constructor(
    private readonly runtime: Runtime,
    private readonly settings: Settings,
    @Optional() private readonly host?: HttpAdapterHost,
  ) {}

  async onModuleInit(): Promise<void> {
    // A command such as `import` serves no HTTP, and pays nothing.
    if (!this.host?.httpAdapter) return;
    const named = this.settings.optional('REDRESS_GATEWAY');
    if (named !== undefined && named !== 'sandbox') await noteUse(named, this.runtime.storage);
    if (named === undefined && (await hasUsedRealGateway(this.runtime.storage)))
      throw new ConfigError(GATEWAY_FORGOTTEN);
  }
}

async function noteUse(name: string, storage: Storage): Promise<void> {
  const db = await openGatewayTables(storage);
  await db
    .insertInto('gateways_used')
    .values({ name })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function hasUsedRealGateway(storage: Storage): Promise<boolean> {
  const db = await openGatewayTables(storage);
  return (await db.selectFrom('gateways_used').selectAll().executeTakeFirst()) !== undefined;
}
