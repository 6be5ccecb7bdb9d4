import { Inject, Injectable } from '@nestjs/common';
import { SECOND, type Direction, type DirectionUsed } from '@redress/contracts';
import { NotYet, Runtime, Worker, isKnownPermanent, type Clock } from '@redress/event-store';
import { finalizeAsDrafted, isSettled, takeComposingStep } from '../composing/composing';
import { noteChange } from '../directions/changes';
import { Directions, type Pulled } from '../directions/directions.store';
import type { AgentEvent } from '../events';
import { isLeftOpen, takeOverIfLate } from '../mcp/outside-turn';
import { CircuitBreaker } from '../model/circuit-breaker';
import { ModelFailure } from '../model/failure';
import { ModelClient } from '../model/model.client';
import { Prompts } from '../model/prompts.store';
import { planByPlaybook } from '../playbook/playbook';
import { recordEvidence, recordVariants } from './evidence';
import { EvidenceClient } from './evidence.client';
import { Sessions } from './sessions.store';
import type { AgentSession } from './session';
import { Pace } from './pace';
import { isForModel } from './planner-choice';
import { isSameStep, takeOver, takeStep, type PlannedCalls } from './steps';
import { giveUpTurn } from './turns';

const MAX_MODEL_CALLS = 64;
/** The rest are kept for work that needs no model. */
const MAX_AT_ONCE = 2 * MAX_MODEL_CALLS;
/** A case that waits for the model is resumed when a call ends. This is in case it is missed. */
const LOOK_AGAIN_MS = 2 * SECOND;

/** The agent loop. Each pass records one step, so a killed agent resumes where it stopped. */
@Injectable()
export class SessionsWorker extends Worker<AgentSession, AgentEvent> {
  private readonly clock: Clock;
  private readonly pace = new Pace();
  private readonly breaker = new CircuitBreaker();
  private readonly waitingForModel = new Set<string>();
  private modelCalls = 0;

  constructor(
    runtime: Runtime<AgentEvent>,
    private readonly sessions: Sessions,
    private readonly evidence: EvidenceClient,
    private readonly directions: Directions,
    private readonly prompts: Prompts,
    @Inject(ModelClient) private readonly model?: ModelClient,
  ) {
    super(runtime, sessions, MAX_AT_ONCE);
    this.clock = runtime.clock;
    // The customer's next words may need no model.
    sessions.onChange((caseId) => this.stopWaiting(caseId));
  }

  protected async work(session: AgentSession, now: string): Promise<AgentSession | NotYet> {
    const { caseId, turn } = session;
    try {
      if (!turn.evidenceRead) return await this.readEvidence(session, now);
      if (isLeftOpen(session)) return await this.sessions.proceed(caseId, takeOverIfLate);
      const model = this.model && isForModel(session) ? this.model : undefined;
      return await (model ? this.stepInModelSlot(session, model) : this.nextStep(session));
    } catch (error) {
      if (!isKnownPermanent(error)) throw error;
      this.logger.error({ err: error, caseId }, 'a turn can never be finished, and goes to a person');
      return this.sessions.proceed(caseId, (latest) => giveUpTurn(latest, turn.number));
    }
  }

  private async readEvidence(session: AgentSession, now: string): Promise<AgentSession | NotYet> {
    const { customerId, caseId, turn } = session;
    const waitMs = turn.number === 1 ? this.pace.waitMs(customerId, caseId, now) : 0;
    if (waitMs > 0) return new NotYet(waitMs);
    const evidence = await this.evidence.read(session);
    return this.sessions.proceedInParts(caseId, (latest) => recordEvidence(latest, turn.number, evidence));
  }

  private async stepInModelSlot(session: AgentSession, model: ModelClient): Promise<AgentSession | NotYet> {
    if (this.modelCalls >= MAX_MODEL_CALLS) {
      this.waitingForModel.add(session.caseId);
      return new NotYet(LOOK_AGAIN_MS);
    }
    this.waitingForModel.delete(session.caseId);
    this.modelCalls += 1;
    try {
      return await this.nextStep(session, model);
    } finally {
      this.modelCalls -= 1;
      const [longestWaiting] = this.waitingForModel;
      if (longestWaiting !== undefined) this.stopWaiting(longestWaiting);
    }
  }

  private stopWaiting(caseId: string): void {
    if (this.waitingForModel.delete(caseId)) this.resume(caseId);
  }

  private async nextStep(session: AgentSession, model?: ModelClient): Promise<AgentSession> {
    const { caseId, directionVersion } = session;
    const pulled = await this.directions.pull();
    if (directionVersion !== undefined && directionVersion !== pulled.used.version) {
      return this.sessions.proceed(caseId, (latest) => noteChange(latest, pulled.known, pulled.current));
    }
    const byModel = model && !isSettled(session, pulled.used.version);
    return byModel ? this.askModel(model, session, pulled) : this.actAlone(session, pulled.used);
  }

  private async actAlone(plannedOn: AgentSession, direction: DirectionUsed): Promise<AgentSession> {
    if (plannedOn.turn.composition) {
      return this.sessions.proceed(plannedOn.caseId, (latest) =>
        finalizeAsDrafted(latest, plannedOn, direction),
      );
    }
    const step = { plan: planByPlaybook(plannedOn), plannedOn, direction };
    await this.readVariants(plannedOn, step.plan);
    return this.sessions.proceed(plannedOn.caseId, (latest, now) => takeStep(latest, step, now));
  }

  private async readVariants(session: AgentSession, { calls }: PlannedCalls): Promise<void> {
    for (const variants of await this.evidence.variantsFor(session, calls))
      await this.sessions.proceed(session.caseId, (latest) =>
        recordVariants(latest, session.turn.number, variants),
      );
  }

  private async askModel(
    model: ModelClient,
    plannedOn: AgentSession,
    { current, used }: Pulled,
  ): Promise<AgentSession> {
    const { caseId, turn } = plannedOn;
    await this.prompts.keep(model.prompt);
    const plan = await this.planUnlessFailing(model, plannedOn, current.direction);
    if (plan instanceof ModelFailure) {
      const { cause, details } = plan;
      this.logger.warn(
        { caseId, cause, ...details.providerError },
        'the model failed, and the playbook takes over',
      );
      return this.sessions.proceed(caseId, (latest) =>
        isSameStep(latest, plannedOn) ? [takeOver(latest, cause, details)] : [],
      );
    }
    await this.readVariants(plannedOn, plan);
    const step = { plan, plannedOn, direction: used, composes: model.prompt.composes };
    return this.sessions.proceed(caseId, (latest, now) =>
      turn.composition ? takeComposingStep(latest, step) : takeStep(latest, step, now),
    );
  }

  private async planUnlessFailing(
    model: ModelClient,
    session: AgentSession,
    direction: Direction,
  ): Promise<PlannedCalls | ModelFailure> {
    const admission = this.breaker.admit(this.clock.now());
    if (admission === 'skip') return new ModelFailure('model_skipped');
    let cause: string | undefined = 'no_answer';
    try {
      const plan = await model.plan(session, direction);
      cause = plan instanceof ModelFailure ? plan.cause : undefined;
      return plan;
    } finally {
      this.breaker.ended(admission, this.clock.now(), cause);
    }
  }
}
