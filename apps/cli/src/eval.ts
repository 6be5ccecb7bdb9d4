import type { EvalOptions } from '@redress/evaluation';
import { Command } from 'commander';
import { wholeNumber } from './options';

export const evalCommand = new Command('eval')
  .description(
    'run scenarios or conversations against the planner that the environment names, and judge them by the ledger',
  )
  .argument(
    '[files...]',
    'YAML files of scenarios or of conversations; without any, the scenarios that come with Redress',
  )
  .option('-k <runs>', 'how often to run each one', wholeNumber(1, 100), 1)
  .option('--json', 'print the report as JSON')
  .option('--transcripts', 'print each conversation that went amiss in full')
  .action(async (files: string[], options: EvalOptions) => {
    const { evaluate } = await import('@redress/evaluation');
    await evaluate(files, options);
  });
