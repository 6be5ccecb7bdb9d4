import type { AgentEvent, Decision, ModelUsage, StepTaken, ToolCall, ToolUse } from '@redress/contracts';
import { useTool } from '../tools/toolbox';
import { inquiryStream, type Inquiry } from './inquiry';

const MAX_MODEL_STEPS = 8;
const MAX_CALLS_A_STEP = 8;

/** What a planner wants to do next. */
export interface Plan {
  planner: StepTaken['planner'];
  calls: ToolCall[];
  text?: string;
  usage?: ModelUsage;
}

/** A structured complaint needs no reading, so it costs no tokens. */
export function isForModel({ matter, turn }: Inquiry): boolean {
  return !turn.playbookTookOver && matter.at(-1)?.complaint?.reason === undefined;
}

export function takeOver({ caseId, turn }: Inquiry, cause: string): AgentEvent {
  return { type: 'PlaybookTookOver', data: { caseId, turn: turn.number, cause } };
}

export const isSameStep = (a: Inquiry, b: Inquiry): boolean =>
  a.turn.number === b.turn.number && a.turn.steps.length === b.turn.steps.length;

/**
 * Runs a plan's tools, for either planner. The step and its effects are one append, so a step that is cut short
 * by a crash has had no effect at all.
 */
export function takeStep(
  inquiry: Inquiry,
  plannedOn: Inquiry,
  plan: Plan,
  now: string,
): Decision<AgentEvent> {
  const step = (uses: ToolUse[]): AgentEvent => ({
    type: 'StepTaken',
    data: {
      caseId: inquiry.caseId,
      turn: plannedOn.turn.number,
      planner: plan.planner,
      usage: plan.usage,
      personal: { uses, text: plan.text },
    },
  });
  // The customer wrote again meanwhile. The plan is dropped, and the tokens that it cost are kept on record.
  if (!isSameStep(inquiry, plannedOn))
    return inquiry.turn.number > plannedOn.turn.number && plan.usage ? [step([])] : [];

  const uses: ToolUse[] = [];
  const effects: AgentEvent[] = [];
  let after = inquiry;
  for (const call of plan.calls.slice(0, MAX_CALLS_A_STEP)) {
    const { result, events = [] } = useTool(after, call, plan.planner);
    uses.push({ ...call, result: result && JSON.stringify(result) });
    effects.push(...events);
    after = events.reduce(
      (state, event) => inquiryStream.evolve(state, { ...event, time: now, actor: '' }),
      after,
    );
    if (after.turn.concluded || after.turn.playbookTookOver !== inquiry.turn.playbookTookOver)
      return [step(uses), ...effects];
  }
  return [step(uses), ...effects, ...ifStuck(inquiry, plan, effects)];
}

function ifStuck(inquiry: Inquiry, { planner, calls }: Plan, effects: AgentEvent[]): AgentEvent[] {
  const { caseId, turn } = inquiry;
  if (planner === 'playbook') {
    return effects.length > 0
      ? []
      : [{ type: 'HandoffRequested', data: { caseId, turn: turn.number, cause: 'not_understood' } }];
  }
  if (calls.length === 0) return [takeOver(inquiry, 'no_tool_called')];
  return turn.steps.length + 1 >= MAX_MODEL_STEPS ? [takeOver(inquiry, 'too_many_steps')] : [];
}
