import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { AuditReport } from '@redress/audit';
import { DataFolder } from '@redress/event-store';
import { freePort as freePortNumber } from '@redress/local-cluster';
import { Command, until } from '@redress/testing';
import { SignJWT } from 'jose';
import { auditOf } from './audit';
import type { Deployment, Environment, Role } from './deployment';

/** The port is not one that the system hands out, which another test could be given while the server starts or restarts. */
export const freePort = async (): Promise<string> => String(await freePortNumber());

/** One `redress serve` on a data folder of its own. */
export class EmbeddedDeployment implements Deployment {
  readonly folder = mkdtempSync(join(tmpdir(), 'redress-e2e-'));
  readonly env: Environment;
  private readonly secret = randomBytes(32).toString('hex');
  private readonly servers: Command[] = [];
  private readonly commands: Command[] = [];

  constructor(
    env: Environment,
    private port?: string,
  ) {
    this.env = { REDRESS_JWT_SECRET: this.secret, ...env };
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** All that every run of the server has printed. */
  get log(): string {
    return this.servers.map(({ stdout, stderr }) => stdout + stderr).join('');
  }

  async start(): Promise<void> {
    this.port ??= await freePort();
    const server = this.run(['serve', '--data', this.folder, '--port', this.port]);
    this.servers.push(server);
    const isReady = async () => {
      if (server.hasEnded) throw new Error(`redress serve ended early:\n${server.stdout}${server.stderr}`);
      return (await fetch(`${this.url}/health/ready`).catch(() => undefined))?.ok;
    };
    await until('the server to be ready', isReady);
  }

  async kill(): Promise<void> {
    await this.signal('SIGKILL');
  }

  /** Answers the server's exit code. */
  async signal(signal: NodeJS.Signals): Promise<number | null | undefined> {
    return this.servers.at(-1)?.signal(signal);
  }

  /** Runs a command with the server's settings, and any changes to them. */
  run(args: string[], changes: Environment = {}): Command {
    const command = new Command(args, { ...this.env, ...changes });
    this.commands.push(command);
    return command;
  }

  tokenFor(role: Role, sub: string, caseId?: string): Promise<string> {
    return new SignJWT({ role, sub, case: caseId })
      .setProtectedHeader({ alg: 'HS256' })
      .setIssuedAt()
      .setExpirationTime('1h')
      .sign(Buffer.from(this.secret));
  }

  audit(): Promise<AuditReport> {
    return auditOf(new DataFolder(this.folder));
  }

  async destroy(): Promise<void> {
    await Promise.all(this.commands.map((command) => command.signal('SIGKILL')));
    rmSync(this.folder, { recursive: true, force: true });
  }
}
