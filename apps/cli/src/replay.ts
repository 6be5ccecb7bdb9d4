import { DAY, isAfter } from '@redress/contracts';
import type { ExportOptions, StoryOptions, Subject } from '@redress/history';
import { ConfigError, type StoredOptions } from '@redress/platform';
import { counted, write, writeLines } from '@redress/terminal';
import { Command } from 'commander';
import { clusterOption, dataOption, endOf, startOf, timeOrDate } from './options';

const SUBJECTS: Subject[] = ['case', 'order', 'customer'];

const onStored = (name: string): Command =>
  new Command(name).addOption(dataOption()).addOption(clusterOption());

const storyCommand = (subject: Subject): Command =>
  onStored(subject)
    .description(`print one ${subject}'s timeline across the services, and its state`)
    .argument('<id>', `the ${subject}'s id`)
    .option('--at <time>', 'stop at this time, or at the end of this day (UTC)', endOf)
    .option('--jsonl', 'print the events as JSON Lines, with personal data still encrypted')
    .option('--personal', 'with --jsonl: add the personal data in the clear')
    .action(async (id: string, options: StoredOptions & StoryOptions) => {
      if (options.personal && !options.jsonl) throw new ConfigError('--personal goes with --jsonl.');
      const { storyOf, withLogs } = await import('@redress/history');
      await writeLines(await withLogs(options, (logs) => storyOf(logs, subject, id, options)));
      if (!options.jsonl) return;
      console.error(
        options.personal
          ? 'This export holds personal data in the clear. An erasure will not reach it.'
          : 'Personal data is left encrypted. --personal adds it in the clear.',
      );
    });

const readModelsCommand = onStored('read-models')
  .description('rebuild every read model aside and compare it with the live one; exits 1 on differences')
  .option('--repair', 'rebuild in place those that differ or are damaged')
  .action(async (options: StoredOptions & { repair?: boolean }) => {
    const { checkFiles, lineOfDamage } = await import('./replaying/damaged-files.js');
    const damaged = options.cluster ? [] : checkFiles(options.data, options);
    await writeLines(damaged.map(lineOfDamage));
    if (damaged.some(({ outcome }) => outcome !== 'repaired')) {
      process.exitCode = 1;
      return;
    }
    const { withLogs } = await import('@redress/history');
    const { checkReadModels, isSound, linesOfCheck } = await import('./replaying/read-models.js');
    const emptied = damaged.map(({ name }) => name);
    const checked = await withLogs(options, (logs) => checkReadModels(logs, { ...options, emptied }));
    await writeLines(checked.flatMap(linesOfCheck));
    if (!checked.every(isSound)) process.exitCode = 1;
  });

const refundsCommand = onStored('refunds')
  .description("print the refunds as CSV, with the customers' complaints")
  .option('--from <date>', 'the first day (UTC), or a time', startOf)
  .option('--to <date>', 'the last day (UTC), or a time that is not included', timeOrDate(DAY))
  .option('--no-words', "leave out the customers' words")
  .action(async (options: StoredOptions & ExportOptions) => {
    const { from, to } = options;
    if (from !== undefined && to !== undefined && !isAfter(to, from))
      throw new ConfigError('--from must come before --to.');
    const { refundsCsv, withLogs } = await import('@redress/history');
    let undated = 0;
    await withLogs(options, (logs) => write(refundsCsv(logs, options, () => (undated += 1))));
    if (undated === 0) return;
    console.error(
      `Left out: ${counted(undated, 'imported refund')} with no known date. Without --from and --to, all are listed.`,
    );
  });

export const replayCommand = new Command('replay').description('read the logs back, with no effects');
for (const command of [...SUBJECTS.map(storyCommand), readModelsCommand, refundsCommand])
  replayCommand.addCommand(command);
