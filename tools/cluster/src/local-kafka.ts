import { randomBytes } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { kafkaClassPath } from './kafka-jars';
import { kafkaProperties, scramArguments, type KafkaPorts, type KafkaSecurity } from './kafka-settings';
import { freePort, LOOPBACK } from './ports';
import { runProgram } from './program';
import { ServerProcess } from './server-process';

const JVM_OPTIONS = ['-Xmx512m', '-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1'];
const GET_JAVA =
  'Kafka needs Java 17 or later (Debian: apt-get install default-jre-headless; macOS: brew install openjdk).';

/** A real Apache Kafka broker on loopback, with its data in a temporary folder. */
export class LocalKafka {
  /** The brokers, as `KAFKA_BROKERS` takes it. This listener asks for no credentials and allows everything. */
  readonly brokers: string;
  /** The listener that asks for SASL, TLS or both. It is open only if `start` was given either. */
  readonly secureBrokers: string;

  private constructor(
    private readonly server: ServerProcess,
    private readonly folder: string,
    ports: KafkaPorts,
  ) {
    this.brokers = `${LOOPBACK}:${ports.plain}`;
    this.secureBrokers = `${LOOPBACK}:${ports.secure}`;
  }

  static async start(security: KafkaSecurity = {}): Promise<LocalKafka> {
    await runProgram('java', ['-version'], { remedy: GET_JAVA });
    const java = [...JVM_OPTIONS, '-cp', await kafkaClassPath()];
    const ports = { plain: await freePort(), secure: await freePort(), controller: await freePort() };
    const folder = await mkdtemp(join(tmpdir(), 'redress-kafka-'));
    const properties = join(folder, 'server.properties');
    const server = new ServerProcess({
      name: 'Kafka',
      program: 'java',
      args: [...java, 'kafka.Kafka', properties],
      logFile: join(folder, 'kafka.log'),
      isReady: (log) => log.includes('Kafka Server started'),
    });
    const kafka = new LocalKafka(server, folder, ports);

    try {
      await writeFile(properties, kafkaProperties(join(folder, 'data'), ports, security));
      const clusterId = randomBytes(16).toString('base64url');
      const format = ['format', `--cluster-id=${clusterId}`, '-c', properties, ...scramArguments(security)];
      await runProgram('java', [...java, 'kafka.tools.StorageTool', ...format], { remedy: GET_JAVA });
      await server.start();
      return kafka;
    } catch (error) {
      await kafka.stop();
      throw error;
    }
  }

  get pid(): number | undefined {
    return this.server.pid;
  }

  /** A crash. The data stays, for `restart`. */
  kill(): Promise<void> {
    return this.server.end('SIGKILL');
  }

  /** Shuts the broker down if it runs, then starts it with the same ports and data. */
  async restart(): Promise<void> {
    await this.server.end('SIGTERM');
    await this.server.start();
  }

  /** Ends the broker and deletes its data. */
  async stop(): Promise<void> {
    await this.kill();
    await rm(this.folder, { recursive: true, force: true });
  }
}
