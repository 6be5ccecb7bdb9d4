import { Command, InvalidArgumentError } from 'commander';
import { LocalCluster } from './local-cluster';
import { LocalKafka } from './local-kafka';
import { LocalPostgres } from './local-postgres';

const PASSED_ON = /^(REDRESS_|STRIPE_|OPENAI_|OTEL_)/;

const running: { stop(): Promise<void> }[] = [];
let stopping = false;

const between = (min: number, max: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
};

async function start({ replicas, port }: { replicas: number; port: number }): Promise<void> {
  console.log('Starting PostgreSQL and Kafka.');
  const postgres = await LocalPostgres.start({ maxConnections: 100 + 100 * replicas });
  running.push(postgres);
  const kafka = await LocalKafka.start();
  running.push(kafka);

  console.log(`Starting the five services, ${replicas} of each.`);
  // A shared secret would let every service mint tokens.
  const { REDRESS_JWT_SECRET: _secret, ...inherited } = process.env;
  const cluster = new LocalCluster({
    brokers: kafka.brokers,
    databaseUrl: postgres.url,
    namespace: inherited.REDRESS_NAMESPACE,
    replicas,
    port,
    env: Object.fromEntries(Object.entries(inherited).filter(([name]) => PASSED_ON.test(name))),
  });
  running.push(cluster);
  await cluster.start();
  await cluster.startConnectors();

  const services = cluster.replicas.map(({ service, url }) => `  ${service.padEnd(12)}${url}`);
  console.log(`
Redress is ready at ${cluster.url}

  export REDRESS_URL=${cluster.url}
  export KAFKA_BROKERS=${kafka.brokers}
  export REDRESS_DATABASE_URL=${postgres.url}
  node dist/cli/main.js token --key ${cluster.privateKeyFile} --role service --sub shop
  node dist/cli/main.js token --key ${cluster.privateKeyFile} --role manager --sub kim --link ${cluster.url}

Each replica has its own /docs and /metrics, and a log in ${cluster.folder}:

${services.join('\n')}

Ctrl-C stops everything and deletes its data.`);
}

async function stop(exitCode: number): Promise<void> {
  if (stopping) return;
  stopping = true;
  for (const part of running.reverse()) await part.stop();
  process.exit(exitCode);
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => void stop(0));

new Command('npm run cluster --')
  .description(
    'Runs Kafka, PostgreSQL, the five services, Connectors and the console on loopback, until Ctrl-C.',
  )
  .option('--replicas <n>', 'processes for each service', between(1, 8), 1)
  .option('--port <n>', "the proxy's port", between(1, 65_535), 3000)
  .action(start)
  .parseAsync()
  .catch((error: unknown) => {
    if (!stopping) console.error(error instanceof Error ? error.message : error);
    return stop(1);
  });
