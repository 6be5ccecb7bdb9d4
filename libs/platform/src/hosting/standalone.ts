import { TokenVerifier } from '../auth/tokens';
import { Settings } from '../config/settings';
import { cluster } from './cluster';
import { startHost, type Hosting } from './host';
import { exitOnUncaught, exitWith, serveUntilSignal } from './process';
import type { Service } from './service';

/** Runs one service as its own process. */
export function runService(service: Service): void {
  exitOnUncaught();
  const settings = new Settings(process.env);
  serveBehindProxy(settings, () => ({
    services: [service],
    settings,
    infrastructure: cluster(service.catalog.service, settings),
  })).catch(exitWith);
}

/** One process of a cluster, until a signal stops it. */
export async function serveBehindProxy(
  settings: Settings,
  prepare: () => Hosting | Promise<Hosting>,
): Promise<void> {
  const address = {
    host: settings.optional('REDRESS_HOST') ?? '127.0.0.1',
    port: settings.integer('REDRESS_PORT', 0, 65_535) ?? 3000,
  };
  const hosting = await prepare();
  settings.required('REDRESS_JWKS_URL', "a shared secret would let any one service mint a manager's token");
  const host = await startHost({ ...hosting, behindProxy: true }, new TokenVerifier(settings), address);
  await serveUntilSignal(host);
}
