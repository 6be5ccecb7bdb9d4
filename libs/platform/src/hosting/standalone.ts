import { TokenVerifier } from '../auth/tokens';
import { Settings } from '../config/settings';
import { cluster } from './cluster';
import { startHost } from './host';
import { exitWith, stopOnSignal } from './process';
import type { Service } from './service';

/** Runs one service as its own process. */
export function runService(service: Service): void {
  serve(service, new Settings(process.env)).catch(exitWith);
}

async function serve(service: Service, settings: Settings): Promise<void> {
  const address = {
    host: settings.optional('REDRESS_HOST') ?? '127.0.0.1',
    port: settings.integer('REDRESS_PORT', 0, 65_535) ?? 3000,
  };
  const infrastructure = cluster(service.catalog.service, settings);
  settings.required('REDRESS_JWKS_URL', "a shared secret would let any one service mint a manager's token");
  const host = await startHost(
    { services: [service], infrastructure, settings, behindProxy: true },
    new TokenVerifier(settings),
    address,
  );
  infrastructure.logger.info({ url: host.url }, 'serving');
  await stopOnSignal(host);
}
