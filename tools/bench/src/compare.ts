import { LocalPostgres } from '@redress/local-cluster';
import { askOnce } from './child';
import { cluster, type ClusterFigures } from './cluster';
import { CLUSTER_DEFAULTS } from './cluster-options';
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

export interface Comparison extends Partial<ClusterFigures> {
  /** The ratios are at concurrency 32, unless they say otherwise. */
  clusterRatioToFastestPeer?: number;
  httpRatioToFastestPeer: number;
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
  let onCluster: ClusterFigures | undefined;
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
      // It is long enough to run once, and comes between rounds so that it meets the same machine.
      if (round === Math.ceil(rounds / 2) && only === '') onCluster = await cluster(CLUSTER_DEFAULTS);
    }
  } finally {
    await postgres.stop();
  }
  const medians = CONCURRENCIES.flatMap((concurrency) =>
    names.flatMap((name) =>
      medianOf(runs.filter((run) => run.name === name && run.concurrency === concurrency)),
    ),
  );
  const ratioOf = (name: string, concurrency: number): number =>
    speedOf(medians, concurrency, (each) => each === name) / speedOf(medians, concurrency, isPeer);
  const [busyCluster] = onCluster?.cluster ?? [];
  return {
    clusterRatioToFastestPeer: busyCluster && busyCluster.casesPerSecond / speedOf(medians, 32, isPeer),
    httpRatioToFastestPeer: ratioOf('Redress through HTTP', 32),
    ratioToFastestPeer: ratioOf('Redress', 32),
    ratioToFastestPeerAtConcurrency1: ratioOf('Redress', 1),
    ...onCluster,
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

const isPeer = (name: string): boolean => CONTENDERS.get(name)?.isPeer ?? false;

/** The speed of the fastest contender that counts. */
function speedOf(medians: Result[], concurrency: number, counts: (name: string) => boolean): number {
  const counted = medians.filter((run) => run.concurrency === concurrency && counts(run.name));
  return quantile(
    counted.map((run) => run.casesPerSecond),
    1,
  );
}
