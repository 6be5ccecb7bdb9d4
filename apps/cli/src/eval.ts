import { Command } from 'commander';
import type { EvalOptions } from './evaluating/evaluate';
import { wholeNumber } from './options';

export const evalCommand = new Command('eval')
  .description('run scenarios against the planner that the environment names, and judge them by the ledger')
  .argument('[files...]', 'YAML scenario files; without any, those that come with Redress')
  .option('-k <runs>', 'how often to run each scenario', wholeNumber(1, 100), 1)
  .option('--json', 'print the report as JSON')
  .action(async (files: string[], options: EvalOptions) => {
    const { evaluate } = await import('./evaluating/evaluate.js');
    await evaluate(files, options);
  });
