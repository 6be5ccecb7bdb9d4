// For commands that work on what the services have stored, in either shape, whether or not they are running.
import { CATALOGS, SERVICES, type DomainEvent, type ServiceName } from '@redress/contracts';
import { Runtime, systemClock, type Storage } from '@redress/event-store';
import { ClusterStorage, Settings, createLogger } from '@redress/platform';
import { Option } from 'commander';
import type { Logger } from 'pino';
import { openFolder, requireDataFolder } from './hosting';

export interface StoredOptions {
  data: string;
  cluster?: boolean;
}

export const clusterOption = (): Option =>
  new Option('--cluster', 'use the databases that REDRESS_DATABASE_URL names, and no data folder').conflicts(
    'data',
  );

export interface Stored {
  storageOf(service: ServiceName): Promise<Storage>;
  close(): void | Promise<void>;
}

/** Logs nothing, since standard output is the command's. */
export const quietLogger = (): Logger => createLogger(new Settings({ REDRESS_LOG_LEVEL: 'silent' }));

function openStored({ data, cluster }: StoredOptions): Stored {
  if (cluster) return new ClusterStorage(new Settings(process.env), quietLogger(), 'fail');
  requireDataFolder(data);
  return openFolder(data);
}

export async function withStored<T>(options: StoredOptions, use: (stored: Stored) => Promise<T>): Promise<T> {
  const stored = openStored(options);
  try {
    return await use(stored);
  } finally {
    await stored.close();
  }
}

/** It is never started, so nothing is relayed and no worker runs. */
export const idleRuntime = <Event extends DomainEvent>(
  service: ServiceName,
  storage: Storage,
): Runtime<Event> => new Runtime(CATALOGS[service], storage, systemClock, quietLogger());

/** For work that treats every service alike. */
export function withRuntimes<T>(
  options: StoredOptions,
  use: (runtimes: ReadonlyMap<ServiceName, Runtime>) => Promise<T>,
): Promise<T> {
  return withStored(options, async (stored) => {
    const runtimes = new Map<ServiceName, Runtime>();
    for (const service of SERVICES)
      runtimes.set(service, idleRuntime(service, await stored.storageOf(service)));
    return use(runtimes);
  });
}
