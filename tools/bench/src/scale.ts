import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE, SECOND } from '@redress/contracts';
import { Child } from './child';
import { inProcess } from './in-process';
import { Load } from './load';
import type { Instruction, ShopReport } from './shop-process';
import { withFolder } from './stores';

const CONCURRENCY = 32;
const STEPS = 20;
/** The shop's records are stored a batch ahead of the cases that need them. */
const BATCH = 1000;
const IDLE_MS = MINUTE;

interface Step {
  casesStored: number;
  minute: number;
  casesPerSecond: number;
  /** Resident, at its highest since the last step. */
  megabytes: number;
}

export interface Scale {
  steps: Step[];
  startUpSeconds: number;
  idlePercentOfACore: number;
}

/** One long run that fills a data folder, then a start on that folder, then a rest. */
export function scale({ cases }: { cases: number }): Promise<Scale> {
  return withFolder(async (folder) => ({
    steps: await fill(folder, cases),
    startUpSeconds: await timeStartUp(folder),
    idlePercentOfACore: await timeRest(folder),
  }));
}

async function fill(folder: string, cases: number): Promise<Step[]> {
  const contender = await inProcess({ folder });
  const load = new Load(contender, CONCURRENCY);
  const startedAt = performance.now();
  const steps: Step[] = [];
  let bytes = 0;
  const watch = setInterval(() => (bytes = Math.max(bytes, process.memoryUsage.rss())), SECOND / 4);
  for (let step = 1; step <= STEPS; step++) {
    const [from, to] = [load.casesRun, Math.ceil((cases * step) / STEPS)];
    let seconds = 0;
    while (load.casesRun < to) {
      const batch = await load.run(Math.min(BATCH, to - load.casesRun));
      seconds += batch.cases / batch.casesPerSecond;
    }
    const minute = (performance.now() - startedAt) / MINUTE;
    steps.push({ casesStored: to, minute, casesPerSecond: (to - from) / seconds, megabytes: bytes / 1e6 });
    console.error(
      `${to} cases stored: ${((to - from) / seconds).toFixed(1)} cases/s, ${Math.round(bytes / 1e6)} MB`,
    );
    bytes = 0;
  }
  clearInterval(watch);
  await contender.verify?.(cases);
  await contender.close();
  return steps;
}

/** The start-up time of the real command, until it says that it is serving. */
async function timeStartUp(folder: string): Promise<number> {
  const startedAt = performance.now();
  const command = [join(__dirname, '../cli/main.js'), 'serve', '--data', folder, '--port', '0'];
  const server = spawn(process.execPath, command, { env: {}, stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(server, 'exit');
  try {
    for await (const output of server.stdout.iterator({ destroyOnReturn: false }))
      if (String(output).includes('"serving"')) return (performance.now() - startedAt) / SECOND;
    throw new Error('redress serve ended before it was serving');
  } finally {
    server.kill();
    await ended;
  }
}

async function timeRest(folder: string): Promise<number> {
  const server = new Child<Instruction, ShopReport>('shop');
  await server.ask({ to: 'open', folder });
  const before = await server.ask({ to: 'report' });
  await sleep(IDLE_MS);
  const after = await server.ask({ to: 'report' });
  await server.ask({ to: 'close' });
  await server.end();
  return (100 * (after.cpuMs - before.cpuMs)) / IDLE_MS;
}
