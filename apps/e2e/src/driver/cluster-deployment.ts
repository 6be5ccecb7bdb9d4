import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { AuditReport } from '@redress/audit';
import { LocalCluster } from '@redress/local-cluster';
import { ClusterStorage, Settings, createLogger } from '@redress/platform';
import { SignJWT, importJWK } from 'jose';
import { auditOf } from './audit';
import { type Deployment, type Environment, type Role } from './deployment';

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

  constructor(env: Environment, servers: Servers, replicas = 2) {
    const namespace = `e2e_${randomBytes(4).toString('hex')}`;
    super({ ...servers, namespace, replicas, env });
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

  destroy(): Promise<void> {
    return this.stop();
  }
}
