import { digest } from '@redress/contracts';
import { simulate } from './simulate';
import { FAULTS } from './world/faults';

export interface Batch {
  seed: number;
  runs: number;
  trace?: boolean;
  digests?: boolean;
  bail?: boolean;
}

const MAX_BREACHES_SHOWN = 5;

/** Prints each failure as it comes, and a summary. Answers whether every seed held. */
export async function runBatch({ seed: first, runs, trace, digests, bail }: Batch): Promise<boolean> {
  const totals = new Map<string, number>(Object.keys(FAULTS).map((fault) => [fault, 0]));
  let [done, failed, chained] = [0, 0, ''];
  while (done < runs && !(bail && failed > 0)) {
    const seed = first + done++;
    const run = await simulate(seed, trace ? console.log : undefined);
    for (const [what, count] of run.counts) totals.set(what, (totals.get(what) ?? 0) + count);
    chained = digest([chained, run.digest]);
    if (digests) console.log(`Seed ${seed} wrote ${run.digest}`);
    if (run.breaches.length === 0) continue;
    failed += 1;
    console.log(
      `Seed ${seed} breaks: ${[...new Set(run.breaches.map(({ invariant }) => invariant))].join(', ')}`,
    );
    for (const { invariant, detail } of run.breaches.slice(0, MAX_BREACHES_SHOWN))
      console.log(`  ${invariant}: ${detail}`);
    console.log(`  Replay it: npm run simulate -- --seed ${seed} --trace`);
  }

  const counts = [...totals].sort(([a], [b]) => a.localeCompare(b, 'en'));
  printCounts(
    'What happened',
    counts.filter(([what]) => !(what in FAULTS)),
  );
  printCounts(
    'Faults',
    counts.filter(([what]) => what in FAULTS),
  );
  const { user, system } = process.cpuUsage();
  console.log(
    `\nSeeds ${first} to ${first + done - 1}: ${done - failed} held, ${failed} failed.`,
    `${((user + system) / 1e6).toFixed(1)} s of CPU. Digest ${chained.slice(0, 16)}.`,
  );
  return failed === 0;
}

function printCounts(title: string, counts: [string, number][]): void {
  console.log(`\n${title}`);
  for (const [what, count] of counts) console.log(`${count.toLocaleString('en').padStart(11)}  ${what}`);
}
