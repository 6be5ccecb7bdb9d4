import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LOG_OWNERS } from '@redress/contracts';
import Sqlite, { type Database } from 'better-sqlite3';
import { isCorruption } from '../../read-model/corruption';
import { damageIn } from './damage';
import { DataFolderError } from './data-folder';

const FILES = ['events', 'keys', 'files', ...LOG_OWNERS].map((name) => `${name}.sqlite`);

/**
 * Copies the databases of a data folder that may be in use into an empty folder. They are all read as of one
 * point in the log, so no checkpoint is ahead of it, every event has its key, and the sandbox's books agree with it.
 * A damaged file is refused, so that a bad copy never takes the place of a good one.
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
  } catch (error) {
    if (!isCorruption(error)) throw error;
    for (const file of sources.keys()) requireSound(file, from, from);
    throw error;
  } finally {
    for (const source of sources.values()) source.close();
  }
  // A copy has the very pages of its source, and checking it holds up no writer.
  for (const file of sources.keys()) requireSound(file, to, from);
}

function requireSound(file: string, folder: string, source: string): void {
  const damage = damageIn(join(folder, file));
  if (damage === undefined) return;
  const advice = LOG_OWNERS.some((service) => file === `${service}.sqlite`)
    ? 'Run `redress replay read-models --repair` first.'
    : 'Keep the earlier backups, and restore the newest.';
  throw new DataFolderError(`${join(source, file)} is damaged (${damage}), so no backup was made. ${advice}`);
}

function whileNothingIsAppended(folder: string, work: () => void): void {
  const events = new Sqlite(join(folder, 'events.sqlite'), { fileMustExist: true, timeout: 30_000 });
  try {
    events.transaction(work).immediate();
  } finally {
    events.close();
  }
}
