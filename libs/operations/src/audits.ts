import { Inject, Injectable } from '@nestjs/common';
import type { AuditResult, AuditState } from '@redress/api';
import { audit } from '@redress/audit';
import { SERVICES } from '@redress/contracts';
import { causeOf } from '@redress/diagnosis';
import type { Clock } from '@redress/event-store';
import { CLOCK } from '@redress/platform';
import { ReadOnlyLogs } from './read-only-logs';

const MAX_LISTED = 200;

/** Runs one audit at a time beside the routes, and remembers the last. */
@Injectable()
export class Audits {
  state: AuditState = { running: false };

  constructor(
    private readonly logs: ReadOnlyLogs,
    @Inject(CLOCK) private readonly clock: Clock,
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
