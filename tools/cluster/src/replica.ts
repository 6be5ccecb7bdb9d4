import { join } from 'node:path';
import { LOOPBACK } from './ports';
import { answersOk, type Upstream } from './proxy';
import { ServerProcess } from './server-process';

export type Environment = Record<string, string | undefined>;

/** Variables that only their owners may see. No other service can reach a gateway, the model or the mailbox. */
const OWNED: [names: RegExp, owners: Upstream[]][] = [
  [/^(STRIPE_|REDRESS_SETTLEMENT_TIME)/, ['payments']],
  [/^(SHOPIFY_|REDRESS_GATEWAY)/, ['payments', 'connectors']],
  [/^(OPENAI_|REDRESS_MODEL|REDRESS_KYNO_)/, ['agent']],
  [/^REDRESS_(SMTP|IMAP)_URL/, ['connectors']],
];

export function variablesFor(service: Upstream, env: Environment): Environment {
  const maySee = (name: string): boolean =>
    OWNED.every(([names, owners]) => owners.includes(service) || !names.test(name));
  return Object.fromEntries(Object.entries(env).filter(([name]) => maySee(name)));
}

/** One process of one built service. It keeps its port when it is started again. */
export class Replica {
  readonly url: string;
  private process: ServerProcess;
  private wasReady = false;

  constructor(
    readonly service: Upstream,
    private readonly port: number,
    private readonly env: Environment,
    readonly logFile: string,
    /** The `dist` folder that it runs from. */
    public build: string,
  ) {
    this.url = `http://${LOOPBACK}:${port}`;
    this.process = this.newProcess();
  }

  get serving(): boolean {
    return this.wasReady && this.process.running;
  }

  get pid(): number | undefined {
    return this.process.pid;
  }

  /** Resolves once it is ready. Does nothing to one that runs. */
  async start(): Promise<void> {
    if (this.process.running) return;
    this.wasReady = false;
    await this.process.start();
    this.wasReady = true;
  }

  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    this.wasReady = false;
    await this.process.end(signal);
  }

  /** Stops it with SIGTERM, as an orchestrator would, and starts it from another `dist` folder. */
  async restartFrom(build: string): Promise<void> {
    await this.kill('SIGTERM');
    this.build = build;
    this.process = this.newProcess();
    await this.start();
  }

  private newProcess(): ServerProcess {
    const { service, port, env, logFile, build } = this;
    return new ServerProcess({
      name: `The ${service} service`,
      program: process.execPath,
      args: [join(build, service === 'console' ? 'operations' : service, 'main.js')],
      env: { ...variablesFor(service, env), REDRESS_HOST: LOOPBACK, REDRESS_PORT: String(port) },
      logFile,
      isReady: () => answersOk(`${this.url}/health/ready`),
    });
  }
}
