import type { Scratch } from './contender';
import { CONTENDERS } from './contenders';
import { Load, type Speed } from './load';
import { bytesIn } from './stores';

export interface Run {
  name: string;
  concurrency: number;
  warmUpSeconds: number;
  seconds: number;
  scratch: Scratch;
}

export interface Figures extends Speed {
  kilobytesPerCase: number;
  /** Of this process alone, so without PostgreSQL or a server behind HTTP. */
  cpuMsPerCase: number;
}

/** One contender at one concurrency, on an empty store. */
export async function measure({ name, concurrency, warmUpSeconds, seconds, scratch }: Run): Promise<Figures> {
  const contender = await CONTENDERS.get(name)?.open(scratch);
  if (!contender) throw new RangeError(`There is no contender named ${name}`);
  try {
    const load = new Load(contender, concurrency);
    const cases = load.inWholeWaves((await load.warmUp(warmUpSeconds)) * seconds);
    await load.stockFor(cases);
    const bytesBefore = await bytesIn(scratch);
    const cpuBefore = process.cpuUsage();
    const speed = await load.run(cases);
    const { user, system } = process.cpuUsage(cpuBefore);
    await contender.verify?.(load.casesRun);
    return {
      ...speed,
      kilobytesPerCase: ((await bytesIn(scratch)) - bytesBefore) / 1000 / cases,
      cpuMsPerCase: (user + system) / 1000 / cases,
    };
  } finally {
    await contender.close();
  }
}
