import { LocalKafka } from './local-kafka';
import { LocalPostgres } from './local-postgres';

const started: { stop(): Promise<void> }[] = [];

/** Jest's global set-up: one broker and one database for all test files, unless the caller named their own. */
export async function startSharedServers(): Promise<void> {
  try {
    if (!process.env.TEST_DATABASE_URL) {
      const postgres = await LocalPostgres.start();
      started.push(postgres);
      process.env.TEST_DATABASE_URL = postgres.url;
    }
    if (!process.env.TEST_KAFKA_BROKERS) {
      const kafka = await LocalKafka.start();
      started.push(kafka);
      process.env.TEST_KAFKA_BROKERS = kafka.brokers;
    }
  } catch (error) {
    await stopSharedServers();
    throw error;
  }
}

export async function stopSharedServers(): Promise<void> {
  await Promise.all(started.splice(0).map((server) => server.stop()));
}
