import type { RulebookView } from '@redress/api';
import { MAX_TEXT_LENGTH, holdsPayments, isId, type Rulebook } from '@redress/contracts';
import { ConfigError } from '@redress/platform';
import { print } from '@redress/terminal';
import { Command, InvalidArgumentError, Option } from 'commander';
import { stringify } from 'yaml';
import { dataOption, httpUrl } from './options';
import { withVersions, type Access, type Versions } from './rulebooks/versions';
import { readRulebook } from './yaml-files/rulebook';

type Noted = Access & { note: string };

const isVersion = (name: string): boolean => /^\d+$/.test(name);

const checked =
  (isValid: (text: string) => boolean, otherwise: string) =>
  (text: string): string => {
    if (isValid(text)) return text;
    throw new InvalidArgumentError(otherwise);
  };

const withAccess = (name: string): Command =>
  new Command(name)
    .option('--url <url>', "the server's address", httpUrl)
    .option('--token <jwt>', "a staff token; without it, one is made with the data folder's secret")
    .addOption(dataOption())
    .addOption(
      new Option('--as <id>', 'the manager whom the log names, where there is no --token')
        .argParser(checked(isId, 'It must be a short, printable id.'))
        .default('cli')
        .conflicts('token'),
    );

const withNote = (name: string): Command =>
  withAccess(name).requiredOption(
    '--note <text>',
    'why, for the log',
    checked(
      (text) => text.trim() !== '' && text.length <= MAX_TEXT_LENGTH,
      `It must be 1 to ${MAX_TEXT_LENGTH} characters.`,
    ),
  );

async function versionNamed(versions: Versions, name?: string): Promise<RulebookView> {
  if (name === undefined) return versions.current();
  const all = await versions.all();
  const found = all.find(({ version }) => String(version) === name);
  if (found) return found;
  throw new ConfigError(`There is no version ${name}. The newest is ${all.length}.`);
}

/** A file is read without the server. */
const rulebookNamed = async (name: string | undefined, access: Access): Promise<Rulebook> =>
  name === undefined || isVersion(name)
    ? withVersions(access, async (versions) => (await versionNamed(versions, name)).rulebook)
    : readRulebook(name);

const check = new Command('check')
  .description('check a rulebook file, with no server')
  .argument('<file>', 'YAML or JSON')
  .action((file: string) => {
    const { mode, rules } = readRulebook(file);
    const reasons = Object.entries(rules).flatMap(([reason, rule]) => (rule ? [reason] : []));
    print(`The rulebook is valid. Mode: ${mode}. Rules: ${reasons.sort().join(', ') || 'none'}.`);
  });

const show = withAccess('show')
  .description('print a rulebook as YAML that `publish` takes')
  .argument('[version]', 'the one in force, unless given')
  .action(async (name: string | undefined, access: Access) => {
    const { version, rulebook } = await withVersions(access, (versions) => versionNamed(versions, name));
    console.log(`# From version ${version}. Amounts are in minor units: 10000 is 100.00 USD.`);
    process.stdout.write(stringify(rulebook, { aliasDuplicateObjects: false }));
  });

const list = withAccess('list')
  .description('list the versions, newest first')
  .action(async (access: Access) => {
    for (const { version, publishedAt, publishedBy, rulebook, note } of await withVersions(
      access,
      (versions) => versions.all(),
    )) {
      const state = `${rulebook.mode}${rulebook.paymentsStopped ? ', stopped' : ''}`;
      print(`${String(version).padStart(3)}  ${publishedAt}  ${state}  ${publishedBy}  ${note}`);
    }
  });

const diff = withAccess('diff')
  .description('say what changes from A to B')
  .argument('<a>', 'a version or a file')
  .argument(
    '[b]',
    'likewise. Without it: from that version to the one in force, or from the one in force to that file',
  )
  .action(async (a: string, b: string | undefined, access: Access) => {
    const [from, to] = b === undefined && !isVersion(a) ? [undefined, a] : [a, b];
    const { differences } = await import('@redress/history');
    const lines = differences(await rulebookNamed(from, access), await rulebookNamed(to, access));
    print(...(lines.length > 0 ? lines : ['No differences.']));
  });

const publish = withNote('publish')
  .description('put a rulebook file in force; open offers then need fresh consent')
  .argument('<file>', 'YAML or JSON')
  .action(async (file: string, { note, ...access }: Noted) => {
    const written = readRulebook(file);
    await withVersions(access, async (versions) => {
      const current = await versions.current();
      // Publishing never lifts the stop switch, so the differences must not show that.
      const rulebook = {
        ...written,
        paymentsStopped: written.paymentsStopped || current.rulebook.paymentsStopped,
      };
      const { differences } = await import('@redress/history');
      const lines = differences(current.rulebook, rulebook);
      if (lines.length === 0) print(`Nothing differs from version ${current.version}, which stays in force.`);
      else {
        print(...lines);
        const { version } = await versions.publish({ rulebook, note, replaces: current.version });
        print(`Published version ${version}.`);
      }
      if (rulebook.paymentsStopped) print('Payments are stopped until `redress policy resume`.');
    });
  });

const stopSwitch = (name: string, stopped: boolean): Command =>
  withNote(name).action(async ({ note, reviewed, ...access }: Noted & { reviewed?: boolean }) => {
    const { version, rulebook } = await withVersions(access, (versions) =>
      versions.setStopSwitch(stopped, note, reviewed),
    );
    const resumed = holdsPayments(rulebook) ? 'still held by shadow mode' : 'running';
    print(`Payments are ${stopped ? 'stopped' : resumed} (version ${version}).`);
  });

export const policyCommand = new Command('policy')
  .description('check, compare and publish rulebooks; stop and resume payments')
  .addCommand(check)
  .addCommand(show)
  .addCommand(list)
  .addCommand(diff)
  .addCommand(publish)
  .addCommand(stopSwitch('stop', true).description('hold all payments; none is lost'))
  .addCommand(
    stopSwitch('resume', false)
      .description('let the held payments go')
      .option('--reviewed', 'after a log has gone back: you have read the audit and the reconciliation'),
  );
