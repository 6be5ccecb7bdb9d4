import {
  bytesOf,
  type Decision,
  type DirectionUsed,
  type ModelUsage,
  type ToolCall,
  type ToolUse,
} from '@redress/contracts';
import type { AgentEvent, StepTaken } from '../events';
import type { ModelFailure } from '../model/failure';
import { useTool } from '../tools/toolbox';
import { outgoing, thisTurn, type AgentSession } from './session';
import { sessionStream } from './session-stream';

const MAX_CALLS_A_STEP = 8;
/** A step's results are quoted and sealed, which can nearly double them, and go into one append. */
const MAX_RESULTS_BYTES = 300_000;
const TOO_LARGE = { error: 'The answer is too large. Ask for less, such as one order.' };

/** What a planner wants to do next. */
export interface PlannedCalls {
  planner: StepTaken['planner'];
  calls: ToolCall[];
  text?: string;
  echo?: string;
  isCutShort?: boolean;
  usage?: ModelUsage;
}

/** A plan, with what it was made on. */
export interface Step {
  plan: PlannedCalls;
  plannedOn: AgentSession;
  direction?: DirectionUsed;
  /** Whether the model writes words around its conclusion before that takes effect. */
  composes?: boolean;
}

export function takeOver(
  session: AgentSession,
  cause: string,
  { providerError, message: text }: ModelFailure['details'] = {},
): AgentEvent {
  const personal = text === undefined ? undefined : { text };
  return { type: 'PlaybookTookOver', data: { ...thisTurn(session), cause, providerError, personal } };
}

export const isSameStep = (a: AgentSession, b: AgentSession): boolean =>
  a.turn.number === b.turn.number && a.turn.steps.length === b.turn.steps.length;

export function stepTaken(
  { plan, plannedOn, direction }: Step,
  stage: StepTaken['stage'],
  uses: ToolUse[],
): AgentEvent {
  const { planner, usage, text, echo } = plan;
  return {
    type: 'StepTaken',
    data: { ...thisTurn(plannedOn), planner, stage, direction, usage, personal: { uses, text, echo } },
  };
}

/** The customer wrote again meanwhile. The plan is dropped, and the tokens that it cost are kept on record. */
export function ifOvertaken(
  session: AgentSession,
  step: Step,
  stage: StepTaken['stage'],
): AgentEvent[] | undefined {
  if (isSameStep(session, step.plannedOn) && !session.turn.concluded) return undefined;
  return session.turn.number > step.plannedOn.turn.number && step.plan.usage
    ? [stepTaken(step, stage, [])]
    : [];
}

/**
 * Runs a plan's tools, for any planner. The step and its effects are one append, so a step that is cut short by a
 * crash has had no effect at all, and one that is resumed has none twice.
 */
export function takeStep(session: AgentSession, step: Step, now: string): Decision<AgentEvent> {
  const overtaken = ifOvertaken(session, step, 'plan');
  if (overtaken) return overtaken;
  const uses: ToolUse[] = [];
  const effects: AgentEvent[] = [];
  let after = session;
  let room = MAX_RESULTS_BYTES;
  for (const call of step.plan.calls.slice(0, MAX_CALLS_A_STEP)) {
    const { result, events = [] } = useTool(after, call, step.plan.planner);
    const kept = result && (bytesOf(result) <= room ? result : TOO_LARGE);
    room -= kept ? bytesOf(kept) : 0;
    uses.push({ ...call, result: kept && JSON.stringify(kept) });
    effects.push(...(step.composes && events.some(speaksToCustomer) ? [heldBack(session, call)] : events));
    after = events.reduce(
      (state, event) => sessionStream.evolve(state, { ...event, time: now, actor: '' }),
      after,
    );
    if (after.turn.concluded)
      return [stepTaken(step, 'plan', uses), ...withPostponedHandoff(session, effects)];
    // The planner has to hear of an objection before it goes on.
    if (events.some(({ type }) => type === 'PlaybookTookOver' || type === 'ObjectionRaised'))
      return [stepTaken(step, 'plan', uses), ...effects];
  }
  return [stepTaken(step, 'plan', uses), ...effects, ...ifStuck(after, step.plan, effects)];
}

/** The model's handoff follows the proposal that it waited for, or takes the place of any other answer. */
function withPostponedHandoff({ turn }: AgentSession, effects: AgentEvent[]): AgentEvent[] {
  if (!turn.postponedHandoff) return effects;
  const proposal = effects.filter(({ type }) => type === 'RefundProposed');
  return [
    ...proposal,
    { type: 'HandoffRequested', data: { ...turn.postponedHandoff, besideRefund: proposal.length > 0 } },
  ];
}

const gaveUp = (session: AgentSession): AgentEvent => ({
  type: 'HandoffRequested',
  data: { ...outgoing(session), cause: 'not_understood' },
});

const speaksToCustomer = ({ type }: AgentEvent): boolean =>
  type === 'RefundProposed' || type === 'ReplyChosen' || type === 'TermsExplained';

function heldBack(session: AgentSession, call: ToolCall): AgentEvent {
  return { type: 'ConclusionPlanned', data: { ...thisTurn(session), personal: call } };
}

function ifStuck(
  session: AgentSession,
  { planner, calls, isCutShort }: PlannedCalls,
  effects: AgentEvent[],
): AgentEvent[] {
  if (planner === 'playbook') return effects.length > 0 ? [] : [gaveUp(session)];
  if (planner === 'outside') return [];
  if (calls.length === 0) return [takeOver(session, isCutShort ? 'answer_cut_short' : 'no_tool_called')];
  const earlier = session.turn.steps.flatMap(({ personal }) => personal?.uses ?? []);
  const repeats = (call: ToolCall): boolean =>
    earlier.some((use) => use.tool === call.tool && use.arguments === call.arguments);
  return calls.every(repeats) ? [takeOver(session, 'repeated_itself')] : [];
}
