import { Inject, Injectable, Optional } from '@nestjs/common';
import type { AgentEvent } from '@redress/contracts';
import { Runtime, Worker } from '@redress/event-store';
import { ModelClient, ModelFailure } from '../model/model.client';
import { planByPlaybook } from '../playbook/playbook';
import { EvidenceClient } from './evidence.client';
import { Inquiries } from './inquiries.store';
import type { Inquiry } from './inquiry';
import { isForModel, isSameStep, takeOver, takeStep } from './steps';
import { recordEvidence } from './turns';

/** The agent loop. Each pass records one step, so a killed agent resumes where it stopped. */
@Injectable()
export class InquiriesWorker extends Worker<Inquiry, AgentEvent> {
  constructor(
    runtime: Runtime<AgentEvent>,
    private readonly inquiries: Inquiries,
    private readonly evidence: EvidenceClient,
    @Optional() @Inject(ModelClient) private readonly model?: ModelClient,
  ) {
    super(runtime, inquiries);
  }

  protected async work(inquiry: Inquiry): Promise<Inquiry> {
    const { caseId, turn } = inquiry;
    if (!turn.evidenceRead) {
      const evidence = await this.evidence.read(inquiry);
      return this.inquiries.proceed(caseId, (latest) => recordEvidence(latest, turn.number, evidence));
    }
    const plan = this.model && isForModel(inquiry) ? await this.model.plan(inquiry) : planByPlaybook(inquiry);
    if (plan instanceof ModelFailure) {
      this.logger.warn({ caseId, cause: plan.cause }, 'the model failed, and the playbook takes over');
      return this.inquiries.proceed(caseId, (latest) =>
        isSameStep(latest, inquiry) ? [takeOver(latest, plan.cause)] : [],
      );
    }
    return this.inquiries.proceed(caseId, (latest, now) => takeStep(latest, inquiry, plan, now));
  }
}
