import { audit } from '@redress/audit';
import { SERVICES, type AuditResult, type AuditState } from '@redress/contracts';
import { causeOf } from '@redress/diagnosis';
import type { Clock } from '@redress/event-store';
import type { ReadOnlyLogs } from './read-only-logs';

const MAX_LISTED = 200;

/** Runs one audit at a time beside the routes, and remembers the last. */
export class Audits {
  state: AuditState = { running: false };

  constructor(
    private readonly logs: ReadOnlyLogs,
    private readonly clock: Clock,
  ) {}

  start(): void {
    if (this.state.running) return;
    this.state = { ...this.state, running: true, eventsRead: 0 };
    void this.run().then((result) => {
      this.state = { running: false, last: { ...result, finishedAt: this.clock.now() } };
    });
  }

  private async run(): Promise<Omit<AuditResult, 'finishedAt'>> {
    try {
      const stores = new Map(SERVICES.map((service) => [service, this.logs.storeOf(service)]));
      const { events, findings, rollbacks } = await audit(stores, {
        onProgress: (progress) => (this.state.eventsRead = progress.events),
      });
      return { events, findingCount: findings.length, findings: findings.slice(0, MAX_LISTED), rollbacks };
    } catch (error) {
      return { events: this.state.eventsRead ?? 0, findingCount: 0, findings: [], error: causeOf(error) };
    }
  }
}
