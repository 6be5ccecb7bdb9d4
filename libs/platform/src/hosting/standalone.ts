import { Settings } from '../config/settings';
import { DEFAULT_PORT } from '../http/console-link';
import { cluster } from './cluster';
import { exitOnUncaught, exitWith } from './exit';
import { startHost, type Address } from './host';
import type { Hosting } from './host.module';
import type { Service } from './service';
import { serveUntilSignal } from './signals';

/** Runs one service as its own process. `needs` gives the reason for each variable that it needs only then. */
export function runService(service: Service, needs: Record<string, string> = {}): void {
  exitOnUncaught();
  const settings = new Settings(process.env);
  for (const [name, because] of Object.entries(needs)) settings.required(name, because);
  serveBehindProxy(settings, () => ({
    services: [service],
    settings,
    infrastructure: cluster(service.catalog.service, settings),
  })).catch(exitWith);
}

export const listeningAddressIn = (settings: Settings): Address => ({
  host: settings.optional('REDRESS_HOST') ?? '127.0.0.1',
  port: settings.integer('REDRESS_PORT', 0, 65_535) ?? DEFAULT_PORT,
});

/** One process of a cluster, until a signal stops it. */
export async function serveBehindProxy(settings: Settings, prepare: () => Hosting): Promise<void> {
  const address = listeningAddressIn(settings);
  const hosting = prepare();
  settings.required('REDRESS_JWKS_URL', "a shared secret would let any one service mint a manager's token");
  const host = await startHost({ ...hosting, behindProxy: true }, address);
  await serveUntilSignal(host);
}
