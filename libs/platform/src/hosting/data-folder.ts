import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DataFolder } from '@redress/event-store';
import { ConfigError } from '../config/settings';

/** Opening a mistyped path or a failed copy would make a new, empty shop of it, in which nothing is amiss. */
export function requireDataFolder(path: string, advice = 'Give one with --data.'): void {
  const events = join(path, 'events.sqlite');
  if (!existsSync(events)) throw new ConfigError(`${path} is not a Redress data folder. ${advice}`);
  if (statSync(events).size === 0)
    throw new ConfigError(`${path} is not a Redress data folder: its events.sqlite is empty.`);
}

/** The system's refusals (not a folder, no permission, a full disk) carry a code, and are the user's to mend. */
export function openFolder(path: string): DataFolder {
  try {
    return new DataFolder(path);
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    throw new ConfigError(`Cannot use ${path} as the data folder: ${error.message}`);
  }
}
