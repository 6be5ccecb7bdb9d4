import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SERVICES, type ServiceName } from '@redress/contracts';
import { freePort, LOOPBACK } from './ports';
import { runProgram } from './program';
import { ClusterProxy, JWKS_PATH, type Upstream } from './proxy';
import { Replica, type Environment } from './replica';
import { inWorkspace } from './workspace';

export interface ClusterOptions {
  brokers: string;
  databaseUrl: string;
  /** Clusters with different namespaces can share a broker and a database. */
  namespace?: string;
  /** The replicas of each service. */
  replicas?: number;
  /** The proxy's. A free one unless given. */
  port?: number;
  /** Further settings. A service gets only those that are its own or everyone's. */
  env?: Environment;
  /** The `dist` folder that makes the topics and that the first replicas run. The clone's unless given. */
  build?: string;
}

/** The five built services as separate processes, behind a proxy. It inherits no variable. */
export class LocalCluster {
  /** Holds the key pair and one log for each replica. */
  readonly folder = mkdtempSync(join(tmpdir(), 'redress-cluster-'));
  readonly privateKeyFile = join(this.folder, 'private.jwk.json');
  readonly replicas: Replica[] = [];
  private port?: number;
  private readonly proxy = new ClusterProxy(
    (service) => this.replicasOf(service).flatMap(({ serving, url }) => (serving ? [url] : [])),
    () => readFileSync(join(this.folder, 'public', 'jwks.json'), 'utf8'),
  );

  constructor(private readonly options: ClusterOptions) {}

  get url(): string {
    return `http://${LOOPBACK}:${this.port ?? 0}`;
  }

  replicasOf(service: Upstream): Replica[] {
    return this.replicas.filter((replica) => replica.service === service);
  }

  /** Starts every replica that is not running, and resolves once all are ready. */
  async start(): Promise<void> {
    if (this.port === undefined) await this.prepare();
    await Promise.all(this.replicas.map((replica) => replica.start()));
  }

  /** Call this after `start`. It is a step of its own, because most tests have no use for the process. */
  async startConsole(): Promise<void> {
    if (this.replicasOf('console').length === 0) await this.addReplica('console', 1);
    await this.start();
  }

  /** Call this after `start`. Connectors find a customer by email address through the console, so it starts too. */
  async startConnectors(): Promise<void> {
    const { replicas = 1 } = this.options;
    for (let number = this.replicasOf('connectors').length + 1; number <= replicas; number++)
      await this.addReplica('connectors', number);
    await this.startConsole();
  }

  /** One more replica of a service, after `start`. */
  async startAnother(service: Upstream): Promise<Replica> {
    const replica = await this.addReplica(service, this.replicasOf(service).length + 1);
    await replica.start();
    return replica;
  }

  /** Moves a service to the clone's build, one replica after another. */
  async upgrade(service: ServiceName): Promise<void> {
    for (const replica of this.replicasOf(service)) await replica.restartFrom(inWorkspace('dist'));
  }

  /** SIGKILL for every replica. */
  async kill(): Promise<void> {
    await Promise.all(this.replicas.map((replica) => replica.kill()));
  }

  /** Ends the processes and deletes the keys and logs. Topics and schemas stay on their servers. */
  async stop(): Promise<void> {
    this.proxy.close();
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** Runs the built `redress` command against this cluster, and answers with what it printed. */
  redress(...args: string[]): Promise<string> {
    return this.runCommand(inWorkspace('dist'), args);
  }

  private runCommand(build: string, args: string[]): Promise<string> {
    const cli = join(build, 'cli', 'main.js');
    const env = { ...this.kafkaSettings(), REDRESS_DATABASE_URL: this.options.databaseUrl };
    return runProgram(process.execPath, [cli, ...args], { env });
  }

  private kafkaSettings(): Environment {
    return { KAFKA_BROKERS: this.options.brokers, REDRESS_NAMESPACE: this.options.namespace };
  }

  private async prepare(): Promise<void> {
    const { replicas = 1, build = inWorkspace('dist') } = this.options;
    this.port = this.options.port ?? (await freePort());
    await this.proxy.listen(this.port);
    await Promise.all([
      this.redress('keys', '--out', this.folder),
      // A replica with no partition would sit idle to its requests.
      this.runCommand(build, ['topics', '--partitions', String(replicas), '--replication-factor', '1']),
    ]);

    for (const service of SERVICES)
      for (let number = 1; number <= replicas; number++) await this.addReplica(service, number, build);
  }

  private async addReplica(service: Upstream, number: number, build = inWorkspace('dist')): Promise<Replica> {
    const settings = {
      REDRESS_PUBLIC_URL: this.url,
      ...this.options.env,
      ...this.kafkaSettings(),
      REDRESS_DATABASE_URL: this.options.databaseUrl,
      REDRESS_API_URL: this.url,
      REDRESS_JWKS_URL: this.url + JWKS_PATH,
    };
    const logFile = join(this.folder, `${service}-${number}.log`);
    const replica = new Replica(service, await freePort(), settings, logFile, build);
    this.replicas.push(replica);
    return replica;
  }
}
