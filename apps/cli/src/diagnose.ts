import { Command, InvalidArgumentError } from 'commander';
import type { DiagnoseOptions } from './diagnosing/run';
import { clusterOption, dataOption } from './options';

function fraction(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError('It must be a number from 0 to 1.');
}

export const diagnoseCommand = new Command('diagnose')
  .description('find the step at which a case, or any agent trace, went wrong')
  .argument('<case-or-trace>', 'a case id, or a Witness trace in a file that ends in .json')
  .option('--rubric <text-or-file>', 'what a good run does')
  .option('--score <number>', 'what your own judge gave the run, from 0 to 1', fraction)
  .option('--model <name>', 'the model for the critic and decomposition (default: REDRESS_MODEL)')
  .option('--runner <module>', 'a JavaScript module that replays a trace file, for ablation')
  .option('--prompt <file>', "try these instructions on the case's model steps")
  .option('--export', 'print the case as a Witness trace, and diagnose nothing')
  .option('--json', 'print the report as JSON')
  .addOption(dataOption())
  .addOption(clusterOption())
  .action(async (target: string, options: DiagnoseOptions) => {
    const { runDiagnose } = await import('./diagnosing/run.js');
    console.log(await runDiagnose(target, options, process.env));
  });
