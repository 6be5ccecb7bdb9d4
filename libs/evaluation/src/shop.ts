import type { ProductFacts } from '@redress/contracts';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { allServices } from '@redress/embedded';
import { logsOn, type Logs } from '@redress/history';
import {
  ConfigError,
  openFolder,
  secretKey,
  signToken,
  startHost,
  type Role,
  type Settings,
} from '@redress/platform';
import { ApiClient } from '@redress/sdk';

const TOKEN_HOURS = 24;

export interface ShopSetup {
  settings: Settings;
  /** The shop's data folder is made inside this one. */
  scratch: string;
  returnAddress?: string;
  products?: ProductFacts[];
}

/** A running Redress, as an evaluation reaches it. */
export interface Shop {
  /** The shop's own system, which sends records, reports returns and answers shop actions. */
  system: ApiClient;
  manager: ApiClient;
  customer(id: string): Promise<ApiClient>;
  logs: Logs;
}

/** Runs all five services on an empty folder, so that no shop can affect another. */
export async function withShop<T>(setup: ShopSetup, use: (shop: Shop) => Promise<T>): Promise<T> {
  const { settings, scratch, returnAddress, products = [] } = setup;
  const folder = mkdtempSync(join(scratch, 'run-'));
  const hosting = allServices(openFolder(folder), settings);
  const host = await startHost(hosting, { host: '127.0.0.1', port: 0 });
  const as = async (role: Role, sub: string): Promise<ApiClient> =>
    new ApiClient(
      host.url,
      await signToken(settings, secretKey(settings, folder), { role, sub }, TOKEN_HOURS),
    );
  try {
    const manager = await as('manager', 'eval');
    if (returnAddress !== undefined) await publishAddress(manager, returnAddress);
    const system = await as('service', 'eval');
    for (const [at, body] of products.entries())
      await system.submit('PUT /v1/products/{id}', { path: { id: `prd_${at + 1}` }, body });
    return await use({
      system,
      manager,
      customer: (id) => as('customer', id),
      logs: await logsOn((service) => hosting.infrastructure.storageOf(service)),
    });
  } finally {
    await host.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}

async function publishAddress(manager: ApiClient, returnAddress: string): Promise<void> {
  const { rulebook } = await manager.call('GET /v1/rulebooks/current', {});
  await manager.submit('POST /v1/rulebooks', {
    body: {
      rulebook: { ...rulebook, returnAddress },
      note: "The file's return address.",
    },
  });
}

/** Says which scenario or conversation a failure belongs to. */
export async function running<T>(name: string, run: () => Promise<T>): Promise<T> {
  try {
    return await run();
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    throw new ConfigError(`Cannot run "${name}". ${error.message}`);
  }
}
