import { Inject, Injectable, Optional } from '@nestjs/common';
import { SECOND, type AgentEvent, type Direction, type DirectionUsed } from '@redress/contracts';
import { NotYet, Runtime, Worker, isKnownPermanent, type Clock } from '@redress/event-store';
import { finalizeAsDrafted, isSettled, takeComposingStep } from '../composing/composing';
import { noteChange } from '../directions/changes';
import { Directions, type Pulled } from '../directions/directions.store';
import { isLeftOpen, takeOverIfLate } from '../mcp/outside-turn';
import { ModelFailure } from '../model/chat.client';
import { CircuitBreaker } from '../model/circuit-breaker';
import { ModelClient } from '../model/model.client';
import { Prompts } from '../model/prompts.store';
import { planByPlaybook } from '../playbook/playbook';
import { isForModel } from './budget';
import { EvidenceClient } from './evidence.client';
import { Inquiries } from './inquiries.store';
import type { Inquiry } from './inquiry';
import { Pace } from './pace';
import { isSameStep, takeOver, takeStep, type Plan } from './steps';
import { giveUpTurn, recordEvidence } from './turns';

const MAX_MODEL_CALLS = 64;
/** The rest are kept for work that needs no model. */
const MAX_AT_ONCE = 2 * MAX_MODEL_CALLS;
/** A case that waits for the model is resumed when a call ends. This is in case it is missed. */
const LOOK_AGAIN_MS = 2 * SECOND;

/** The agent loop. Each pass records one step, so a killed agent resumes where it stopped. */
@Injectable()
export class InquiriesWorker extends Worker<Inquiry, AgentEvent> {
  private readonly clock: Clock;
  private readonly pace = new Pace();
  private readonly breaker = new CircuitBreaker();
  private readonly waitingForModel = new Set<string>();
  private modelCalls = 0;

  constructor(
    runtime: Runtime<AgentEvent>,
    private readonly inquiries: Inquiries,
    private readonly evidence: EvidenceClient,
    private readonly directions: Directions,
    private readonly prompts: Prompts,
    @Optional() @Inject(ModelClient) private readonly model?: ModelClient,
  ) {
    super(runtime, inquiries, MAX_AT_ONCE);
    this.clock = runtime.clock;
    // The customer's next words may need no model.
    inquiries.onChange((caseId) => this.stopWaiting(caseId));
  }

  protected async work(inquiry: Inquiry, now: string): Promise<Inquiry | NotYet> {
    const { caseId, turn } = inquiry;
    try {
      if (!turn.evidenceRead) return await this.readEvidence(inquiry, now);
      if (isLeftOpen(inquiry)) return await this.inquiries.proceed(caseId, takeOverIfLate);
      const model = this.model && isForModel(inquiry) ? this.model : undefined;
      return await (model ? this.stepInModelSlot(inquiry, model) : this.nextStep(inquiry));
    } catch (error) {
      if (!isKnownPermanent(error)) throw error;
      this.logger.error({ err: error, caseId }, 'a turn can never be finished, and goes to a person');
      return this.inquiries.proceed(caseId, (latest) => giveUpTurn(latest, turn.number));
    }
  }

  private async readEvidence(inquiry: Inquiry, now: string): Promise<Inquiry | NotYet> {
    const { customerId, caseId, turn } = inquiry;
    const waitMs = turn.number === 1 ? this.pace.waitMs(customerId, caseId, now) : 0;
    if (waitMs > 0) return new NotYet(waitMs);
    const evidence = await this.evidence.read(inquiry);
    return this.inquiries.proceedInParts(caseId, (latest) => recordEvidence(latest, turn.number, evidence));
  }

  private async stepInModelSlot(inquiry: Inquiry, model: ModelClient): Promise<Inquiry | NotYet> {
    if (this.modelCalls >= MAX_MODEL_CALLS) {
      this.waitingForModel.add(inquiry.caseId);
      return new NotYet(LOOK_AGAIN_MS);
    }
    this.waitingForModel.delete(inquiry.caseId);
    this.modelCalls += 1;
    try {
      return await this.nextStep(inquiry, model);
    } finally {
      this.modelCalls -= 1;
      const [longestWaiting] = this.waitingForModel;
      if (longestWaiting !== undefined) this.stopWaiting(longestWaiting);
    }
  }

  private stopWaiting(caseId: string): void {
    if (this.waitingForModel.delete(caseId)) this.resume(caseId);
  }

  private async nextStep(inquiry: Inquiry, model?: ModelClient): Promise<Inquiry> {
    const { caseId, directionVersion } = inquiry;
    const pulled = await this.directions.pull();
    if (directionVersion !== undefined && directionVersion !== pulled.used.version) {
      return this.inquiries.proceed(caseId, (latest) => noteChange(latest, pulled.known, pulled.current));
    }
    const byModel = model && !isSettled(inquiry, pulled.used.version);
    return byModel ? this.askModel(model, inquiry, pulled) : this.actAlone(inquiry, pulled.used);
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
    const plan = await this.planUnlessFailing(model, plannedOn, current.direction);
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

  private async planUnlessFailing(
    model: ModelClient,
    inquiry: Inquiry,
    direction: Direction,
  ): Promise<Plan | ModelFailure> {
    const admission = this.breaker.admit(this.clock.now());
    if (admission === 'skip') return new ModelFailure('model_skipped');
    let cause: string | undefined = 'no_answer';
    try {
      const plan = await model.plan(inquiry, direction);
      cause = plan instanceof ModelFailure ? plan.cause : undefined;
      return plan;
    } finally {
      this.breaker.ended(admission, this.clock.now(), cause);
    }
  }
}
