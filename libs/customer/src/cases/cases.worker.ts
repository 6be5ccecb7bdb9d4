import { Injectable } from '@nestjs/common';
import { Runtime, Worker } from '@redress/event-store';
import type { CustomerEvent } from '../events';
import { EvidenceClient } from '../tickets/evidence.client';
import { awaitingEvidence, type Case } from './case';
import { Cases } from './cases.store';
import { meetDeadline } from './deadlines';

/** Meets the cases' deadlines, and attaches the evidence to their tickets. */
@Injectable()
export class CasesWorker extends Worker<Case, CustomerEvent> {
  constructor(
    runtime: Runtime<CustomerEvent>,
    private readonly cases: Cases,
    private readonly evidence: EvidenceClient,
  ) {
    super(runtime, cases);
  }

  protected async work({ id }: Case): Promise<void> {
    const state = await this.cases.proceed(id, meetDeadline);
    for (const ticket of awaitingEvidence(state)) {
      const data = await this.evidence.for(state, ticket);
      await this.cases.proceed(id, () => [{ type: 'EvidenceAttached', data }]);
    }
  }
}
