import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { SECOND, randomId, type ToolCall } from '@redress/contracts';
import { Runtime } from '@redress/event-store';
import { actorOf, type Principal } from '@redress/platform';
import { noteChange } from '../directions/changes';
import { Directions } from '../directions/directions.store';
import type { AgentEvent } from '../events';
import { recordVariants, refreshEvidence } from '../sessions/evidence';
import { EvidenceClient } from '../sessions/evidence.client';
import { Sessions } from '../sessions/sessions.store';
import { isAnswered, type AgentSession } from '../sessions/session';
import { useTool } from '../tools/toolbox';
import { READ_TURN, onlyReads, takeOutsideStep, turnView, whyClosed } from './outside-turn';

const RULING_WAIT_MS = 10 * SECOND;
const RULING_POLL_MS = 50;

/** Answers the tool calls of a shop's own agent. The case and the customer come from its token alone. */
@Injectable()
export class OutsideCallsService {
  constructor(
    private readonly runtime: Runtime<AgentEvent>,
    private readonly sessions: Sessions,
    private readonly evidence: EvidenceClient,
    private readonly directions: Directions,
  ) {}

  async answer(caller: Principal, tool: string, input: object): Promise<object> {
    try {
      return await this.run(caller, { id: randomId('call'), tool, arguments: JSON.stringify(input) });
    } catch (error) {
      this.runtime.logger.error({ err: error, caseId: caller.case }, 'a call over MCP failed');
      return { error: `Redress could not finish this call. See where the turn stands with ${READ_TURN}.` };
    }
  }

  private async run(caller: Principal, call: ToolCall): Promise<object> {
    const session = caller.case === undefined ? undefined : await this.sessions.load(caller.case);
    if (session?.customerId !== caller.sub)
      return {
        error: 'This customer has no such case. One that was opened just now takes a moment to arrive.',
      };
    if (call.tool === READ_TURN) return turnView(session, (await this.directions.pull()).current, this.now());
    return whyClosed(session, this.now())
      ? this.outOfTurn(session, call)
      : this.inTurn(caller, session, call);
  }

  /** Nothing is recorded. */
  private async outOfTurn(session: AgentSession, call: ToolCall): Promise<object> {
    if (!onlyReads(call.tool)) {
      const why = whyClosed(session, this.now()) ?? 'The customer has written again.';
      return { error: `${why} Nothing was done.` };
    }
    const evidence = await this.evidence.read(session);
    const read = await this.evidence.variantsFor({ ...session, evidence }, [call]);
    const variants = new Map(read.map((each) => [each.orderId, each.variants]));
    return useTool({ ...session, evidence: { ...evidence, variants } }, call, 'outside').result ?? {};
  }

  private async inTurn(caller: Principal, before: AgentSession, call: ToolCall): Promise<object> {
    const { caseId, turn } = before;
    const [evidence, { current, known, used }] = await Promise.all([
      this.evidence.read(before),
      this.directions.pull(),
    ]);
    await this.sessions.proceedInParts(caseId, (latest) => refreshEvidence(latest, turn.number, evidence));
    for (const variants of await this.evidence.variantsFor({ ...before, evidence }, [call]))
      await this.sessions.proceed(caseId, (latest) => recordVariants(latest, turn.number, variants));
    await this.sessions.proceed(caseId, (latest) => noteChange(latest, known, current));
    const after = await this.sessions.decide(caseId, { actor: actorOf(caller) }, (latest, now) =>
      takeOutsideStep(latest, { turn: turn.number, call, direction: used }, now),
    );

    const use = after.turn.steps
      .flatMap(({ personal }) => personal?.uses ?? [])
      .find(({ id }) => id === call.id);
    if (!use) return this.outOfTurn(after, call);
    const result: unknown = use.result === undefined ? await this.ruling(after) : JSON.parse(use.result);
    const directionChanged = after.turn.directionChanges.at(turn.directionChanges.length);
    return Object.assign({ directionChanged }, result);
  }

  /** Policy's answer to the last claim. Another replica may be the one to hear it, so it is read from the log. */
  private async ruling({ caseId, turn }: AgentSession): Promise<object> {
    const claimId = turn.rulings.at(-1)?.claimId;
    const timeout = AbortSignal.timeout(RULING_WAIT_MS);
    while (!timeout.aborted) {
      const { rulings } = (await this.sessions.load(caseId)).turn;
      const ruling = rulings.find((each) => each.claimId === claimId);
      if (!ruling) return { error: `The customer has written again. Call ${READ_TURN}.` };
      if (isAnswered(ruling)) return ruling;
      await sleep(RULING_POLL_MS);
    }
    return { error: `Policy has not answered yet. Its ruling will appear in ${READ_TURN}.`, claimId };
  }

  private now(): string {
    return this.runtime.clock.now();
  }
}
