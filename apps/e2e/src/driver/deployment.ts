import type { AuditReport } from '@redress/audit';

export type Role = 'customer' | 'manager' | 'operator' | 'auditor' | 'service' | 'agent';

/** Environment variables, as the product's documentation names them. */
export type Environment = Record<string, string | undefined>;

/** All that a scenario knows about how the product runs. */
export interface Deployment {
  /** Stays the same across restarts. */
  readonly url: string;
  /** Resolves once it is ready. After `kill`, it starts again on the same data. */
  start(): Promise<void>;
  /** SIGKILL, for every process of the product. */
  kill(): Promise<void>;
  tokenFor(role: Role, sub: string, caseId?: string): Promise<string>;
  /** Audits all five logs, whether or not the product is running. */
  audit(): Promise<AuditReport>;
  /** Ends the processes and removes their data. */
  destroy(): Promise<void>;
}
