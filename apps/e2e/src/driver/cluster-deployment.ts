import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AuditReport } from '@redress/audit';
import { SERVICES } from '@redress/contracts';
import { LocalCluster } from '@redress/local-cluster';
import { ClusterStorage, Settings, createLogger } from '@redress/platform';
import { SignJWT, importJWK } from 'jose';
import { auditOf } from './audit';
import type { Deployment, Environment, Role } from './deployment';

/** Takes from a process what a pod lacks: the SQLite driver, and a temporary folder that it can write in. */
export const AS_IN_A_POD: Environment = {
  NODE_OPTIONS: `--require ${JSON.stringify(join(__dirname, 'no-sqlite-driver.cjs'))}`,
  TMPDIR: '/dev/null',
};

export interface Servers {
  brokers: string;
  databaseUrl: string;
}

export function sharedServers(): Servers {
  const { TEST_KAFKA_BROKERS: brokers, TEST_DATABASE_URL: databaseUrl } = process.env;
  if (!brokers || !databaseUrl) throw new Error('This test needs real servers: use `npm run test:cluster`.');
  return { brokers, databaseUrl };
}

/** The five services, two replicas of each unless told otherwise, in a namespace of their own. */
export class ClusterDeployment extends LocalCluster implements Deployment {
  readonly namespace: string;
  private readonly stores: Settings;

  constructor(env: Environment, servers: Servers, replicas = 2, build?: string) {
    const namespace = `e2e_${randomBytes(4).toString('hex')}`;
    super({ ...servers, namespace, replicas, build, env: { ...AS_IN_A_POD, ...env } });
    this.namespace = namespace;
    this.stores = new Settings({
      ...env,
      REDRESS_DATABASE_URL: servers.databaseUrl,
      REDRESS_NAMESPACE: namespace,
      REDRESS_LOG_LEVEL: 'silent',
    });
  }

  async tokenFor(role: Role, sub: string, caseId?: string): Promise<string> {
    const jwk = JSON.parse(readFileSync(this.privateKeyFile, 'utf8'));
    return new SignJWT({ role, sub, case: caseId })
      .setProtectedHeader({ alg: jwk.alg, kid: jwk.kid })
      .setIssuedAt()
      .setExpirationTime('1h')
      .sign(await importJWK(jwk));
  }

  audit(): Promise<AuditReport> {
    return auditOf(new ClusterStorage(this.stores, createLogger(this.stores), 'fail'));
  }

  async deadLetters(): Promise<unknown[]> {
    return JSON.parse(await this.redress('dead-letters', 'list', '--json'));
  }

  /** Whether every service has read its topics to their ends, by its own metrics. */
  async nothingLags(): Promise<boolean> {
    const pages = await Promise.all(
      SERVICES.map(async (service) => (await fetch(`${this.replicasOf(service)[0].url}/metrics`)).text()),
    );
    const lagsOn = (page: string) => page.match(/^redress_consumer_lag_messages.*/gm) ?? ['unknown'];
    return pages.flatMap(lagsOn).every((line) => line.endsWith(' 0'));
  }

  destroy(): Promise<void> {
    return this.stop();
  }
}
