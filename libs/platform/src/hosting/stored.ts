// For commands that work on what the services have stored, in either shape, whether or not they are running.
import type { Catalog, DomainEvent, LogOwner } from '@redress/contracts';
import { Runtime, systemClock, type Storage } from '@redress/event-store';
import type { Logger } from 'pino';
import { Settings } from '../config/settings';
import { createLogger } from '../logging/logger';
import { ClusterStorage } from './cluster-storage';
import { openFolder, requireDataFolder } from './data-folder';

export interface StoredOptions {
  data: string;
  cluster?: boolean;
}

export interface Stored {
  storageOf(service: LogOwner): Promise<Storage>;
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

/** This runtime is never started, so nothing is relayed and no worker runs. */
export const idleRuntime = <Event extends DomainEvent>(catalog: Catalog, storage: Storage): Runtime<Event> =>
  new Runtime(catalog, storage, systemClock, quietLogger());
