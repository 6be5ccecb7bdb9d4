import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { text } from 'node:stream/consumers';
import type { ChatRequest } from '@redress/agent';
import { LOOPBACK, LocalCluster, LocalKafka, LocalPostgres, freePort } from '@redress/local-cluster';
import { readPrivateKey, signToken } from '@redress/platform';
import type { ClusterOptions } from './cluster-options';
import { SETTINGS } from './embedded-shop';
import { HttpCustomers } from './http-customers';
import { Load, type Speed } from './load';
import { cpuMsOf } from './process-usage';
import { ScriptedModel } from './scripted';

const CASES_AT_LOW_LOAD = 50;

export interface ClusterFigures {
  cluster: (Speed & { concurrency: number })[];
  /** At concurrency 32. The driver is the customers, the proxy and the scripted model. */
  clusterCpuMsPerCase: Record<string, number>;
}

const requestIn: (json: string) => ChatRequest = JSON.parse;

function modelServer(): Server {
  const model = new ScriptedModel();
  return createServer((request, response) => {
    void text(request)
      .then((body) => model.complete(requestIn(body)))
      .then((answer) => response.setHeader('content-type', 'application/json').end(JSON.stringify(answer)));
  });
}

/** The five services as processes, on a real broker and database, with the sandbox gateway. */
export async function cluster(options: ClusterOptions): Promise<ClusterFigures> {
  const port = await freePort();
  const model = modelServer();
  await once(model.listen(port, LOOPBACK), 'listening');
  const env = {
    REDRESS_MODEL: 'scripted',
    OPENAI_API_KEY: 'none',
    OPENAI_BASE_URL: `http://${LOOPBACK}:${port}/v1`,
    REDRESS_LOG_LEVEL: 'warn',
  };
  const postgres = await LocalPostgres.start();
  let kafka: LocalKafka | undefined;
  try {
    kafka = await LocalKafka.start();
    const { replicas } = options;
    const services = new LocalCluster({ brokers: kafka.brokers, databaseUrl: postgres.url, replicas, env });
    const servers = { kafka: kafka.pid, postgres: postgres.pid };
    return await drive(services, servers, options).finally(() => services.stop());
  } finally {
    model.close().closeAllConnections();
    await Promise.all([kafka?.stop(), postgres.stop()]);
  }
}

type Pids = Record<string, number | undefined>;

function cpuMsByProcess({ replicas }: LocalCluster, servers: Pids): Map<string, number> {
  const { user, system } = process.cpuUsage();
  const spent = new Map(Object.entries(servers).map(([name, pid]) => [name, cpuMsOf(pid)]));
  for (const { service, pid } of replicas) spent.set(service, (spent.get(service) ?? 0) + cpuMsOf(pid));
  return spent.set('driver', (user + system) / 1000);
}

async function drive(
  services: LocalCluster,
  servers: Pids,
  options: ClusterOptions,
): Promise<ClusterFigures> {
  await services.start();
  const key = await readPrivateKey(services.privateKeyFile);
  const customers = new HttpCustomers(services.url, (role, sub) =>
    signToken(SETTINGS, key, { role, sub }, 1),
  );
  const crowd = new Load(customers, 32);
  const { warmUp, seconds } = options;
  // Stocking between the two runs would let the warm-up wear off.
  await crowd.stockFor(options.warmUpCases + options.cases);
  const rate =
    warmUp === undefined
      ? (await crowd.run(crowd.inWholeWaves(options.warmUpCases))).casesPerSecond
      : await crowd.warmUp(warmUp);
  const cases = crowd.inWholeWaves(seconds === undefined ? options.cases : rate * seconds);
  await crowd.stockFor(cases);
  const before = cpuMsByProcess(services, servers);
  const busy = await crowd.run(cases);
  const spent = [...cpuMsByProcess(services, servers)].map(([name, ms]): [string, number] => [
    name,
    (ms - (before.get(name) ?? 0)) / cases,
  ]);
  const quiet = await new Load(customers, 1, crowd.casesRun).run(CASES_AT_LOW_LOAD);
  customers.close();
  return {
    cluster: [
      { concurrency: 32, ...busy },
      { concurrency: 1, ...quiet },
    ],
    clusterCpuMsPerCase: Object.fromEntries(spent),
  };
}
