import type { Scratch } from './contender';
import { CONTENDERS } from './contenders';
import { Load, type Speed } from './load';
import { bytesIn } from './stores';

/** The busy run comes first, since its warm-up compiles the code in the fewest seconds. */
export const CONCURRENCIES = [32, 1];

export interface Run {
  name: string;
  warmUpSeconds: number;
  seconds: number;
  scratch: Scratch;
}

export interface Result extends Speed {
  name: string;
  concurrency: number;
  kilobytesPerCase: number;
  /** The CPU time of this process alone, so without PostgreSQL or a server behind HTTP. */
  cpuMsPerCase: number;
}

/** One contender at each concurrency, in one process and from an empty store. */
export async function measure(run: Run): Promise<Result[]> {
  const contender = await CONTENDERS.get(run.name)?.open(run.scratch);
  if (!contender) throw new RangeError(`There is no contender named ${run.name}`);
  try {
    const results: Result[] = [];
    let casesRun = 0;
    for (const concurrency of CONCURRENCIES) {
      const load = new Load(contender, concurrency, casesRun);
      const rate = await load.warmUp(casesRun === 0 ? run.warmUpSeconds : 1);
      results.push({ name: run.name, concurrency, ...(await time(load, rate * run.seconds, run.scratch)) });
      casesRun = load.casesRun;
    }
    await contender.verify?.(casesRun);
    return results;
  } finally {
    await contender.close();
  }
}

async function time(
  load: Load,
  about: number,
  scratch: Scratch,
): Promise<Omit<Result, 'name' | 'concurrency'>> {
  const cases = load.inWholeWaves(about);
  await load.stockFor(cases);
  const bytesBefore = await bytesIn(scratch);
  const cpuBefore = process.cpuUsage();
  const speed = await load.run(cases);
  const { user, system } = process.cpuUsage(cpuBefore);
  return {
    ...speed,
    kilobytesPerCase: ((await bytesIn(scratch)) - bytesBefore) / 1000 / cases,
    cpuMsPerCase: (user + system) / 1000 / cases,
  };
}
