import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SERVICES } from '@redress/contracts';
import Sqlite, { type Database } from 'better-sqlite3';

const FILES = ['events', 'keys', ...SERVICES].map((name) => `${name}.sqlite`);

/**
 * Copies the databases of a data folder that may be in use into an empty folder. They are all read as of one
 * point in the log, so no checkpoint is ahead of it, every event has its key, and the sandbox's books agree with it.
 */
export async function copyDatabases(from: string, to: string): Promise<void> {
  const sources = new Map<string, Database>();
  try {
    for (const file of FILES.filter((name) => existsSync(join(from, name))))
      sources.set(file, new Sqlite(join(from, file), { fileMustExist: true }));
    whileNothingIsAppended(from, () => {
      // A transaction's first read fixes what it sees.
      for (const source of sources.values()) source.exec('BEGIN; SELECT count(*) FROM sqlite_schema');
    });
    for (const [file, source] of sources) {
      writeFileSync(join(to, file), '', { flag: 'wx', mode: 0o600 });
      await source.backup(join(to, file));
    }
  } finally {
    for (const source of sources.values()) source.close();
  }
}

function whileNothingIsAppended(folder: string, work: () => void): void {
  const events = new Sqlite(join(folder, 'events.sqlite'), { fileMustExist: true, timeout: 30_000 });
  try {
    events.transaction(work).immediate();
  } finally {
    events.close();
  }
}
