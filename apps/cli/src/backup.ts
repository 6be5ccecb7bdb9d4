import { existsSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, open, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { DataFolder, copyDatabases } from '@redress/event-store';
import {
  ConfigError,
  embedded,
  requireDataFolder,
  SECRET_FILE,
  Settings,
  withServices,
} from '@redress/platform';
import { printable } from '@redress/terminal';
import { Command } from 'commander';
import { dataOption } from './options';

/** The original goes on paying, so whoever serves the copy must first learn from the gateway what it missed. */
async function stopPayments(copy: string): Promise<void> {
  const { BACKUP_ACTOR, Rulebooks, policyService } = await import('@redress/policy');
  const settings = new Settings({ REDRESS_LOG_LEVEL: 'silent' });
  const infrastructure = embedded(new DataFolder(copy), settings);
  const note = 'This is a backup. Reconcile with the gateway, then resume payments.';
  await withServices({ services: [policyService], settings, infrastructure }, (app) =>
    app.get(Rulebooks).setStopSwitch(true, note, { actor: BACKUP_ACTOR }),
  );
}

async function flush(path: string): Promise<void> {
  const handle = await open(path);
  await handle.sync().finally(() => handle.close());
}

/** The copy is made under another name, and takes its own only when it is whole and on the disk. */
async function writeCopy(data: string, target: string): Promise<void> {
  await mkdir(dirname(target), { recursive: true, mode: 0o700 });
  const partial = await mkdtemp(`${target}.partial-`);
  try {
    await copyDatabases(data, partial);
    if (existsSync(join(data, SECRET_FILE)))
      await copyFile(join(data, SECRET_FILE), join(partial, SECRET_FILE));
    await stopPayments(partial);
    for (const file of await readdir(partial)) await flush(join(partial, file));
    await flush(partial);
    await rename(partial, target);
    await flush(dirname(target));
  } finally {
    await rm(partial, { recursive: true, force: true });
  }
}

async function backUp(data: string, to: string): Promise<void> {
  requireDataFolder(data);
  const target = resolve(to);
  if (existsSync(target)) throw new ConfigError(`${target} already exists. A backup goes into a new folder.`);
  await writeCopy(data, target).catch((error: unknown) => {
    throw error instanceof Error && 'code' in error
      ? new ConfigError(`Cannot back up ${data} to ${to}: ${error.message}`)
      : error;
  });
}

export const backupCommand = new Command('backup')
  .description('take a consistent copy of a data folder, even while it is being served')
  .addOption(dataOption())
  .requiredOption('--to <dir>', 'a folder that does not exist yet')
  .action(async ({ data, to }: { data: string; to: string }) => {
    await backUp(data, to);
    console.log(printable(`Backed up ${data} to ${to}.`));
    console.log('To restore it, serve that folder. Its payments are stopped until a manager resumes them.');
  });
