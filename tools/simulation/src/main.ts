import 'reflect-metadata';
import { Command, InvalidArgumentError } from 'commander';
import { type Batch, runBatch } from './batch';

const MAX = 1_000_000_000;

const wholeNumberFrom =
  (least: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= MAX) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${MAX}.`);
  };

const command = new Command('npm run simulate --')
  .description('Runs the five services through random shops and faults, and checks the invariants.')
  .option('--seed <n>', 'the first seed', wholeNumberFrom(0), 1)
  .option('--runs <k>', 'how many seeds (default: 1, or 1000 with --guards)', wholeNumberFrom(1))
  .option('--trace', 'tell everything that happens')
  .option('--digests', "print a digest of each seed's five logs")
  .option('--bail', 'stop at the first seed that fails')
  .option('--guards', 'remove guards one at a time, and expect a seed to fail for each')
  .parse();

async function main(): Promise<boolean> {
  const { guards, runs, ...batch } = command.opts<
    Omit<Batch, 'runs'> & { runs?: number; guards?: boolean }
  >();
  if (!guards) return runBatch({ ...batch, runs: runs ?? 1 });
  const { removeEachGuard } = await import('./guards/mutants.js');
  return removeEachGuard(batch.seed, runs ?? 1000);
}

// Whoever reads a trace through `head` has seen enough.
process.stdout.on('error', () => process.exit(1));

// A run that hangs leaves Node nothing to wait for, and must not pass for one that held.
process.exitCode = 1;
main().then((held) => (process.exitCode = held ? 0 : 1), console.error);
