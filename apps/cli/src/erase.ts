import { userInfo } from 'node:os';
import { createInterface } from 'node:readline/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { LOG_OWNERS, SECOND, SERVICES, type LogOwner } from '@redress/contracts';
import { Keyring, systemClock } from '@redress/event-store';
import { ConfigError, openFolder, Settings, withStored, type StoredOptions } from '@redress/platform';
import { printable } from '@redress/terminal';
import { Command } from 'commander';
import { clusterOption, dataOption } from './options';

/** A running service looks for erasures twice a second. None reports back, so a stalled one may take longer. */
const TIME_TO_NOTICE_MS = 1.2 * SECOND;
const UNCONFIRMED =
  'Running services have had time to drop their caches, but do not confirm it: a stalled one can show the data until it catches up or restarts.';

type Keyrings = ReadonlyMap<LogOwner, Keyring>;

async function destroyKeys(keyrings: Keyrings, customerId: string, by: string): Promise<LogOwner[]> {
  const held: LogOwner[] = [];
  for (const [service, keyring] of keyrings)
    if (await keyring.erase(customerId, { by, at: systemClock.now() })) held.push(service);
  return held;
}

async function eraseEverywhere(keyrings: Keyrings, customerId: string, by: string): Promise<string> {
  const first = await destroyKeys(keyrings, customerId, by);
  const erasures = await Promise.all([...keyrings.values()].map((keyring) => keyring.erasuresOf(customerId)));
  const last = erasures.flat().toSorted((a, b) => b.at.localeCompare(a.at))[0];
  if (!last)
    throw new ConfigError(
      `No service has a key for the customer ${customerId}. Check the id. \`redress customer-id\` gives that of an imported email address.`,
    );
  await sleep(TIME_TO_NOTICE_MS);
  // Until they noticed, services could pass the data to one another, and the receiver may have made a new key.
  const second = await destroyKeys(keyrings, customerId, by);
  if (second.length > 0) await sleep(TIME_TO_NOTICE_MS);
  const held = [...new Set([...first, ...second])];
  return held.length > 0
    ? `Erased ${customerId}: destroyed the keys in ${held.join(', ')}.`
    : `${customerId} was already erased, by ${last.by} at ${last.at}.`;
}

/** Where each service has a database of its own, a cluster without Connectors names none for them. */
function ownersAt({ cluster }: StoredOptions): readonly LogOwner[] {
  const settings = new Settings(process.env);
  const database =
    settings.optional('REDRESS_DATABASE_URL_CONNECTORS') ?? settings.optional('REDRESS_DATABASE_URL');
  return cluster && database === undefined ? SERVICES : LOG_OWNERS;
}

/** Answers what was done, once running services have had time to notice. Safe to repeat. */
export async function erase(customerId: string, by: string, where: StoredOptions): Promise<string> {
  const outcome = await withStored(where, async (stored) => {
    const keyrings = new Map<LogOwner, Keyring>();
    for (const service of ownersAt(where))
      keyrings.set(service, new Keyring(service, (await stored.storageOf(service)).keys));
    return eraseEverywhere(keyrings, customerId, by);
  });
  if (where.cluster) return outcome;
  const folder = openFolder(where.data);
  try {
    folder.scrubKeys();
  } finally {
    folder.close();
  }
  return outcome;
}

async function isConfirmed(customerId: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const question = `Erase the personal data of ${printable(customerId)}? It cannot be undone. [y/N] `;
  // Ctrl+C and Ctrl+D reject the question.
  const answer = await terminal.question(question).catch(() => '');
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

/** A container may run under a user id that has no name. */
function currentUser(): string {
  try {
    return userInfo().username;
  } catch {
    return `uid ${process.getuid?.()}`;
  }
}

export const eraseCommand = new Command('erase')
  .description("destroy a customer's keys in every service, which erases their personal data")
  .argument('<customer>', "the customer's id")
  .addOption(dataOption())
  .addOption(clusterOption())
  .option('--by <name>', 'who is recorded as having erased it (default: your user name)')
  .option('--yes', 'do not ask for confirmation')
  .action(async (customerId: string, options: StoredOptions & { by?: string; yes?: boolean }) => {
    if (!options.yes && process.stdin.isTTY && !(await isConfirmed(customerId)))
      throw new ConfigError('Nothing was erased.');
    console.log(printable(await erase(customerId, options.by ?? currentUser(), options)));
    console.log(UNCONFIRMED);
  });
