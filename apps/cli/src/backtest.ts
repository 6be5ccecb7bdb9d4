import type { StoredOptions } from '@redress/platform';
import { printableJson, writeLines } from '@redress/terminal';
import { Command } from 'commander';
import { clusterOption, dataOption } from './options';
import { readRulebook } from './yaml-files/rulebook';

export const backtestCommand = new Command('backtest')
  .description('recompute every past decision under a candidate rulebook: what flips, and what it costs')
  .argument('<rulebook>', 'a YAML or JSON file')
  .addOption(dataOption())
  .addOption(clusterOption())
  .option('--json', 'print the report as JSON')
  .action(async (file: string, options: StoredOptions & { json?: boolean }) => {
    const candidate = readRulebook(file);
    const { backtest, linesOfBacktest, withLogs } = await import('@redress/history');
    const report = await withLogs(options, (logs) => backtest(logs, candidate));
    await writeLines(options.json ? [printableJson(report, 2)] : linesOfBacktest(report));
  });
