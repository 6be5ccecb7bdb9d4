import type { ServiceName } from '@redress/contracts';
import {
  KEY_MIGRATIONS,
  type KeyTables,
  type Tables,
  migrateSqlite,
  tableMigrations,
} from '@redress/event-store';
import { MemoryLog } from './memory-log';
import { TableFile } from './table-file';

/** All that is left of a service after a crash. */
export interface Disk {
  log: MemoryLog;
  tables: TableFile<Tables>;
  keys: TableFile<KeyTables>;
}

const formatted = new Map<ServiceName, Omit<Disk, 'log'>>();

export async function blankDisk(service: ServiceName): Promise<Disk> {
  let files = formatted.get(service);
  if (!files) {
    files = { tables: new TableFile(), keys: new TableFile() };
    await migrateSqlite(files.tables.connect(), tableMigrations({ dialect: 'sqlite' }));
    await migrateSqlite(files.keys.connect(), KEY_MIGRATIONS);
    formatted.set(service, files);
  }
  files.tables.wipe();
  files.keys.wipe();
  return { ...files, log: new MemoryLog() };
}
