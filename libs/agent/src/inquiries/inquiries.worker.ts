import { Inject, Injectable, Optional } from '@nestjs/common';
import type { AgentEvent, DirectionUsed } from '@redress/contracts';
import { Runtime, Worker } from '@redress/event-store';
import { finalizeAsDrafted, isSettled, takeComposingStep } from '../composing/composing';
import { noteChange } from '../directions/changes';
import { Directions, type Pulled } from '../directions/directions.store';
import { isLeftOpen, takeOverIfLate } from '../mcp/outside-turn';
import { ModelFailure } from '../model/chat.client';
import { ModelClient } from '../model/model.client';
import { Prompts } from '../model/prompts.store';
import { planByPlaybook } from '../playbook/playbook';
import { isForModel } from './budget';
import { EvidenceClient } from './evidence.client';
import { Inquiries } from './inquiries.store';
import type { Inquiry } from './inquiry';
import { isSameStep, takeOver, takeStep } from './steps';
import { recordEvidence } from './turns';

/** The agent loop. Each pass records one step, so a killed agent resumes where it stopped. */
@Injectable()
export class InquiriesWorker extends Worker<Inquiry, AgentEvent> {
  constructor(
    runtime: Runtime<AgentEvent>,
    private readonly inquiries: Inquiries,
    private readonly evidence: EvidenceClient,
    private readonly directions: Directions,
    private readonly prompts: Prompts,
    @Optional() @Inject(ModelClient) private readonly model?: ModelClient,
  ) {
    super(runtime, inquiries);
  }

  protected async work(inquiry: Inquiry): Promise<Inquiry> {
    const { caseId, turn, directionVersion } = inquiry;
    if (!turn.evidenceRead) {
      const evidence = await this.evidence.read(inquiry);
      return this.inquiries.proceed(caseId, (latest) => recordEvidence(latest, turn.number, evidence));
    }
    if (isLeftOpen(inquiry)) return this.inquiries.proceed(caseId, takeOverIfLate);
    const pulled = await this.directions.pull();
    if (directionVersion !== undefined && directionVersion !== pulled.used.version) {
      return this.inquiries.proceed(caseId, (latest) => noteChange(latest, pulled.known, pulled.current));
    }
    const byModel = this.model && isForModel(inquiry) && !isSettled(inquiry, pulled.used.version);
    return byModel ? this.askModel(this.model, inquiry, pulled) : this.actAlone(inquiry, pulled.used);
  }

  private actAlone(plannedOn: Inquiry, direction: DirectionUsed): Promise<Inquiry> {
    if (plannedOn.turn.composition) {
      return this.inquiries.proceed(plannedOn.caseId, (latest) =>
        finalizeAsDrafted(latest, plannedOn, direction),
      );
    }
    const step = { plan: planByPlaybook(plannedOn), plannedOn, direction };
    return this.inquiries.proceed(plannedOn.caseId, (latest, now) => takeStep(latest, step, now));
  }

  private async askModel(
    model: ModelClient,
    plannedOn: Inquiry,
    { current, used }: Pulled,
  ): Promise<Inquiry> {
    const { caseId, turn } = plannedOn;
    await this.prompts.keep(model.prompt);
    const plan = await model.plan(plannedOn, current.direction);
    if (plan instanceof ModelFailure) {
      this.logger.warn({ caseId, cause: plan.cause }, 'the model failed, and the playbook takes over');
      return this.inquiries.proceed(caseId, (latest) =>
        isSameStep(latest, plannedOn) ? [takeOver(latest, plan.cause)] : [],
      );
    }
    const step = { plan, plannedOn, direction: used, composes: model.prompt.composes };
    return this.inquiries.proceed(caseId, (latest, now) =>
      turn.composition ? takeComposingStep(latest, step) : takeStep(latest, step, now),
    );
  }
}
