import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { text } from 'node:stream/consumers';
import type { ChatRequest } from '@redress/agent';
import { LOOPBACK, LocalCluster, LocalKafka, LocalPostgres, freePort } from '@redress/local-cluster';
import { readPrivateKey, signToken } from '@redress/platform';
import { SETTINGS } from './embedded-shop';
import { HttpCustomers } from './http-customers';
import { Load, type Speed } from './load';
import { ScriptedModel } from './scripted';

export interface ClusterOptions {
  seconds: number;
  warmUp: number;
}

type Result = Speed & { replicas: number; concurrency: number };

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
export async function cluster(options: ClusterOptions): Promise<{ results: Result[] }> {
  const port = await freePort();
  const model = modelServer();
  await once(model.listen(port, LOOPBACK), 'listening');
  const env = {
    REDRESS_MODEL: 'scripted',
    OPENAI_API_KEY: 'none',
    OPENAI_BASE_URL: `http://${LOOPBACK}:${port}/v1`,
    REDRESS_LOG_LEVEL: 'warn',
  };
  const results: Result[] = [];
  const postgres = await LocalPostgres.start();
  let kafka: LocalKafka | undefined;
  try {
    kafka = await LocalKafka.start();
    for (const replicas of [1, 2]) {
      const servers = { brokers: kafka.brokers, databaseUrl: postgres.url };
      const services = new LocalCluster({ ...servers, namespace: `bench${replicas}`, replicas, env });
      const speeds = await drive(services, options).finally(() => services.stop());
      results.push(...speeds.map((speed) => ({ replicas, ...speed })));
    }
  } finally {
    model.close().closeAllConnections();
    await Promise.all([kafka?.stop(), postgres.stop()]);
  }
  return { results };
}

async function drive(
  services: LocalCluster,
  { seconds, warmUp }: ClusterOptions,
): Promise<Omit<Result, 'replicas'>[]> {
  await services.start();
  const key = await readPrivateKey(services.privateKeyFile);
  const customers = new HttpCustomers(services.url, (role, sub) =>
    signToken(SETTINGS, key, { role, sub }, 1),
  );
  const crowd = new Load(customers, 32);
  const busy = await crowd.run(crowd.inWholeWaves((await crowd.warmUp(warmUp)) * seconds));
  const alone = new Load(customers, 1, crowd.casesRun);
  const quiet = await alone.run(alone.inWholeWaves((await alone.warmUp(1)) * seconds));
  customers.close();
  return [
    { concurrency: 32, ...busy },
    { concurrency: 1, ...quiet },
  ];
}
