import { DataFolder, systemClock, type Clock } from '@redress/event-store';
import { InProcessTransport } from '@redress/messaging';
import { Registry } from 'prom-client';
import type { Settings } from '../config/settings';
import { createLogger } from '../logging/logger';
import type { Infrastructure } from './infrastructure';

/** SQLite files in one folder, and messages that never leave the process. */
export function embedded(folder: DataFolder, settings: Settings, clock: Clock = systemClock): Infrastructure {
  return {
    storageOf: (service) => folder.storageOf(service),
    transport: new InProcessTransport(),
    clock,
    logger: createLogger(settings),
    metrics: new Registry(),
    dataFolder: folder.path,
    close: () => folder.close(),
  };
}
