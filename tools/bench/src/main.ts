import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Command, InvalidArgumentError } from 'commander';
import { answering } from './child';
import { CLUSTER_DEFAULTS, type ClusterOptions } from './cluster-options';
import type { CompareOptions } from './compare';
import { measure } from './run';

function positive(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number above 0.');
}

const rounded = (_: string, value: unknown): unknown =>
  typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(4)) : value;

const program = new Command('bench').option('--json <file>', 'also write the figures to this file');

/** Lists are printed as tables. The single runs go only to the file. */
function report(figures: object): void {
  const all = { node: process.version, cores: availableParallelism(), ...figures };
  const { json } = program.opts<{ json?: string }>();
  if (json !== undefined) writeFileSync(json, `${JSON.stringify(all, rounded, 2)}\n`);
  for (const [name, value] of Object.entries<unknown>(all)) {
    if (!Array.isArray(value)) console.log(`${name}:`, rounded(name, value));
    else if (name !== 'runs') console.table(JSON.parse(JSON.stringify(value, rounded)));
  }
}

program
  .command('compare', { isDefault: true })
  .description('both shapes beside LangGraph.js, DBOS and bare appends')
  .option('--rounds <number>', 'how often each contender runs', positive, 3)
  .option('--warm-up <seconds>', 'of each contender, in each round', positive, 12)
  .option('--seconds <seconds>', 'the length of a run', positive, 5)
  .option('--only <text>', 'the contenders whose names hold this')
  .action(async (options: CompareOptions) => report(await (await import('./compare.js')).compare(options)));

program
  .command('cluster')
  .description('only the five services on Kafka and PostgreSQL')
  .option('--replicas <number>', 'of each service', positive, CLUSTER_DEFAULTS.replicas)
  .option('--warm-up-cases <number>', 'before the measured ones', positive, CLUSTER_DEFAULTS.warmUpCases)
  .option('--cases <number>', 'how many to measure', positive, CLUSTER_DEFAULTS.cases)
  .option('--warm-up <seconds>', 'in place of --warm-up-cases', positive)
  .option('--seconds <seconds>', 'in place of --cases', positive)
  .action(async (options: ClusterOptions) => report(await (await import('./cluster.js')).cluster(options)));

program
  .command('scale')
  .description('throughput and memory as a data folder fills, then start-up and idle cost on it')
  .option('--cases <number>', 'how many to store', positive, 100_000)
  .action(async (options: { cases: number }) => report(await (await import('./scale.js')).scale(options)));

program.command('run', { hidden: true }).action(() => void process.on('message', answering(measure)));
program.command('shop', { hidden: true }).action(async () => {
  process.on('message', answering((await import('./shop-process.js')).runShop));
});

// Ending by `exit` also ends the servers that were started. A child ends with its parent.
for (const signal of ['SIGINT', 'SIGTERM', 'disconnect']) process.once(signal, () => process.exit(1));

void program.parseAsync();
