import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Overview } from '@redress/api';
import { MINUTE, SECOND, SERVICES, sum } from '@redress/contracts';
import { Settings, secretKey, signToken } from '@redress/platform';
import { ApiClient } from '@redress/sdk';
import Sqlite from 'better-sqlite3';
import { Child } from './child';
import { inProcess } from './in-process';
import { Load } from './load';
import { peakMegabytesOf } from './process-usage';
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
  events: number;
  startUpSeconds: number;
  /** The folder is filled without Operations, so the first start has no snapshot and folds both logs. */
  overviewMsWithoutSnapshot: number;
  overviewMsAfterRestart: number;
  /** The peak of `redress serve` itself, by the time that the Overview is whole. */
  servingMegabytes: number;
  idlePercentOfACore: number;
}

/** One long run that fills a data folder, then a start and a restart on that folder, then a rest. */
export function scale({ cases }: { cases: number }): Promise<Scale> {
  return withFolder(async (folder) => {
    const steps = await fill(folder, cases);
    const start = await timeStart(folder, cases);
    const restart = await timeStart(folder, cases);
    return {
      steps,
      events: countEvents(folder),
      startUpSeconds: Math.max(start.seconds, restart.seconds),
      overviewMsWithoutSnapshot: start.overviewMs,
      overviewMsAfterRestart: restart.overviewMs,
      servingMegabytes: Math.max(start.megabytes, restart.megabytes),
      idlePercentOfACore: await timeRest(folder),
    };
  });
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

function countEvents(folder: string): number {
  const db = new Sqlite(join(folder, 'events.sqlite'), { readonly: true });
  const counts = SERVICES.map((service) =>
    Number(db.prepare(`SELECT count(*) FROM ${service}_events`).pluck().get()),
  );
  db.close();
  return sum(counts);
}

/** Times the real command until it says that it is serving, and from then until the Overview is whole. */
async function timeStart(
  folder: string,
  cases: number,
): Promise<Record<'seconds' | 'overviewMs' | 'megabytes', number>> {
  const startedAt = performance.now();
  const command = [join(__dirname, '../cli/main.js'), 'serve', '--data', folder, '--port', '0'];
  const server = spawn(process.execPath, command, { env: {}, stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(server, 'exit');
  try {
    for await (const output of server.stdout.iterator({ destroyOnReturn: false })) {
      const url = /"url":"([^"]+)".*"serving"/.exec(String(output))?.[1];
      if (url === undefined) continue;
      const seconds = (performance.now() - startedAt) / SECOND;
      return {
        seconds,
        overviewMs: await timeOverview(url, folder, cases),
        megabytes: peakMegabytesOf(server.pid),
      };
    }
    throw new Error('redress serve ended before it was serving');
  } finally {
    server.kill();
    await ended;
  }
}

async function timeOverview(url: string, folder: string, cases: number): Promise<number> {
  const settings = new Settings({});
  const token = await signToken(settings, secretKey(settings, folder), { role: 'auditor', sub: 'bench' }, 1);
  const auditor = new ApiClient(url, token);
  const startedAt = performance.now();
  let overview: Overview;
  do overview = await auditor.call('GET /v1/operations/overview', { query: { days: 30 } });
  while (overview.catchingUp);
  assert.equal(overview.cases.opened, cases);
  return performance.now() - startedAt;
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
