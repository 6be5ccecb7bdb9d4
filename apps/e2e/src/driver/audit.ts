import { audit, type AuditReport } from '@redress/audit';
import { SERVICES, type ServiceName } from '@redress/contracts';
import type { Storage } from '@redress/event-store';

interface Stored {
  storageOf(service: ServiceName): Promise<Storage>;
  close(): void | Promise<void>;
}

/** Audits in the test's own process, on connections of its own, and closes them. */
export async function auditOf(stored: Stored): Promise<AuditReport> {
  try {
    const logs = new Map();
    for (const service of SERVICES) logs.set(service, (await stored.storageOf(service)).events);
    return await audit(logs);
  } finally {
    await stored.close();
  }
}
