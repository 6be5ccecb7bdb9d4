import { LocalPostgres } from '@redress/local-cluster';
import { askOnce } from './child';
import { CONTENDERS, installPeers } from './contenders';
import { quantile } from './load';
import { CONCURRENCIES, type Result, type Run } from './run';
import { withScratch } from './stores';

export interface CompareOptions {
  rounds: number;
  seconds: number;
  warmUp: number;
  only?: string;
}

export interface Comparison {
  /** The ratio at concurrency 32. */
  ratioToFastestPeer: number;
  ratioToFastestPeerAtConcurrency1: number;
  medians: (Result & { slowest: number; fastest: number })[];
  runs: Result[];
}

/** Rounds alternate their order, so that a machine that speeds up or slows down favours nobody. */
export async function compare({ rounds, seconds, warmUp, only = '' }: CompareOptions): Promise<Comparison> {
  installPeers();
  const names = [...CONTENDERS.keys()].filter((name) => name.includes(only));
  const runs: Result[] = [];
  const postgres = await LocalPostgres.start();
  try {
    for (let round = 1; round <= rounds; round++) {
      for (const name of round % 2 === 1 ? names : names.toReversed()) {
        const results = await withScratch(postgres.url, (scratch) =>
          askOnce<Result[]>('run', { name, scratch, seconds, warmUpSeconds: warmUp } satisfies Run),
        );
        runs.push(...results);
        for (const { concurrency, casesPerSecond } of results)
          console.error(`round ${round}, ${name} × ${concurrency}: ${casesPerSecond.toFixed(1)} cases/s`);
      }
    }
  } finally {
    await postgres.stop();
  }
  const medians = CONCURRENCIES.flatMap((concurrency) =>
    names.flatMap((name) =>
      medianOf(runs.filter((run) => run.name === name && run.concurrency === concurrency)),
    ),
  );
  return {
    ratioToFastestPeer: ratioAt(32, medians),
    ratioToFastestPeerAtConcurrency1: ratioAt(1, medians),
    medians,
    runs,
  };
}

/** The run with the median throughput, and the range of them all. */
function medianOf(runs: Result[]): Comparison['medians'] {
  const speeds = runs.map(({ casesPerSecond }) => casesPerSecond);
  const median = runs.find(({ casesPerSecond }) => casesPerSecond === quantile(speeds, 0.5));
  return median ? [{ ...median, slowest: Math.min(...speeds), fastest: Math.max(...speeds) }] : [];
}

function ratioAt(concurrency: number, medians: Result[]): number {
  const best = (counts: (name: string) => unknown): number =>
    quantile(
      medians
        .filter((run) => run.concurrency === concurrency && counts(run.name))
        .map((run) => run.casesPerSecond),
      1,
    );
  return best((name) => name === 'Redress') / best((name) => CONTENDERS.get(name)?.isPeer);
}
