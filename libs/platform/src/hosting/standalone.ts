import { DataFolder } from '@redress/event-store';
import { TokenVerifier } from '../auth/tokens';
import { Settings } from '../config/settings';
import { embedded } from './embedded';
import { startHost } from './host';
import { exitWith, stopOnSignal } from './process';
import type { Service } from './service';

/** Runs one service as its own process. */
export function runService(service: Service): void {
  serve(service, new Settings(process.env)).catch(exitWith);
}

async function serve(service: Service, settings: Settings): Promise<void> {
  const data = settings.required('REDRESS_DATA', 'the service needs a folder for its events');
  const address = {
    host: settings.optional('REDRESS_HOST') ?? '127.0.0.1',
    port: settings.integer('REDRESS_PORT', 0, 65_535) ?? 3000,
  };
  const folder = new DataFolder(data);
  folder.claimForServing();
  const infrastructure = embedded(folder, settings);
  const host = await startHost(
    { services: [service], infrastructure, settings },
    new TokenVerifier(settings, data),
    address,
  );
  infrastructure.logger.info({ url: host.url }, 'ready');
  await stopOnSignal(host);
}
