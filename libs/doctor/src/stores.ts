import { accessSync, constants, existsSync, readdirSync, statSync, statfsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { SERVICES } from '@redress/contracts';
import { KEYS_LOST, damageIn, hasLostKeys } from '@redress/event-store';
import { withStored, type StoredOptions } from '@redress/platform';
import { attempt, failed, ok, warning, type Finding } from './finding';

const LEAST_FREE_BYTES = 500e6;
const RESTORE_KEYS = 'Restore the keys from the backup that the events came from.';

export function checkStores(options: StoredOptions): Promise<Finding[]> {
  return options.cluster
    ? attempt(() => readLogs(options, 'The databases'), 'Check REDRESS_DATABASE_URL and REDRESS_EVENTS_URL.')
    : attempt(() => checkFolder(options.data));
}

export const hasData = ({ data, cluster }: StoredOptions): boolean =>
  cluster === true || existsSync(join(data, 'events.sqlite'));

async function checkFolder(data: string): Promise<Finding[]> {
  const existing = nearestExisting(resolve(data));
  if (!isWritableFolder(existing))
    return [failed(`${existing} is not a folder that this user can write.`, 'Give another with --data.')];
  const { bavail, bsize } = statfsSync(existing);
  const disk =
    bavail * bsize < LEAST_FREE_BYTES
      ? [
          warning(
            `Only ${Math.round((bavail * bsize) / 1e6)} MB are free in ${data}.`,
            'Make room on its disk.',
          ),
        ]
      : [];
  if (!hasData({ data }))
    return [ok(`${data} holds no shop yet. \`redress serve\` makes one there.`), ...disk];
  const damaged = readdirSync(data)
    .filter((file) => file.endsWith('.sqlite'))
    .flatMap((file) => damageTo(data, file));
  return [...(damaged.length > 0 ? damaged : await readLogs({ data }, `The files in ${data}`)), ...disk];
}

const nearestExisting = (path: string): string => (existsSync(path) ? path : nearestExisting(dirname(path)));

function isWritableFolder(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function damageTo(data: string, file: string): Finding[] {
  const damage = damageIn(join(data, file));
  if (damage === undefined) return [];
  const isReadModel = SERVICES.some((service) => file === `${service}.sqlite`);
  const advice = isReadModel ? 'Run `redress replay read-models --repair`.' : 'Restore the newest backup.';
  return [failed(`${join(data, file)} is damaged (${damage}).`, advice)];
}

function readLogs(options: StoredOptions, stores: string): Promise<Finding[]> {
  return withStored(options, async (stored) => {
    for (const service of SERVICES) await (await stored.storageOf(service)).events.readAll(undefined, 1);
    if (await hasLostKeys(await stored.storageOf('customer'))) return [failed(KEYS_LOST, RESTORE_KEYS)];
    return [ok(`${stores} open, and each service's log can be read.`)];
  });
}
