import { Command } from 'commander';
import { dataOption } from './options';
import { readRulebook } from './yaml-files/rulebook';
import { withLogs } from './replaying/logs';
import { writeLines } from './replaying/output';
import { clusterOption, type StoredOptions } from './stored';

export const backtestCommand = new Command('backtest')
  .description('recompute every past decision under a candidate rulebook: what flips, and what it costs')
  .argument('<rulebook>', 'a YAML or JSON file')
  .addOption(dataOption())
  .addOption(clusterOption())
  .option('--json', 'print the report as JSON')
  .action(async (file: string, options: StoredOptions & { json?: boolean }) => {
    const candidate = readRulebook(file);
    const { backtest, linesOfBacktest } = await import('./replaying/backtesting.js');
    const report = await withLogs(options, (logs) => backtest(logs, candidate));
    await writeLines(options.json ? [JSON.stringify(report, null, 2)] : linesOfBacktest(report));
  });
