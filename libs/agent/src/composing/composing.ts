// Plan, draft, finalize. The plan's conclusion is held back while words are written around it, and is never changed.
import {
  InvalidInput,
  parse,
  type AgentEvent,
  type Decision,
  type DirectionUsed,
  type Framing,
  type Shape,
  type ToolCall,
} from '@redress/contracts';
import type { Composition, Inquiry } from '../inquiries/inquiry';
import { ifOvertaken, stepTaken, type Plan, type Step } from '../inquiries/steps';
import { reviewRequest } from '../tools/asides';
import { useTool } from '../tools/toolbox';
import { Draft, Finalizing, type COMPOSING_TOOLS } from './composing-tools';
import { problemsIn } from './word-check';

/** A draft that was written under the direction still in force needs no further call. */
export const isSettled = ({ turn }: Inquiry, directionVersion: number): boolean =>
  turn.composition?.draft?.directionVersion === directionVersion;

export function takeComposingStep(inquiry: Inquiry, step: Step): Decision<AgentEvent> {
  const { composition } = step.plannedOn.turn;
  if (!composition) return [];
  const stage = composition.draft ? 'finalize' : 'draft';
  const take = composition.draft ? finalize : draft;
  const uses = step.plan.calls.map((call) => ({ ...call, result: '{}' }));
  return (
    ifOvertaken(inquiry, step, stage) ?? [stepTaken(step, stage, uses), ...take(inquiry, composition, step)]
  );
}

/** With whatever draft there is, which may be none if the model failed. */
export function finalizeAsDrafted(
  inquiry: Inquiry,
  plannedOn: Inquiry,
  direction: DirectionUsed,
): Decision<AgentEvent> {
  const { composition } = plannedOn.turn;
  if (!composition) return [];
  const step: Step = { plan: { planner: 'playbook', calls: [] }, plannedOn, direction };
  return (
    ifOvertaken(inquiry, step, 'finalize') ?? [
      stepTaken(step, 'finalize', []),
      ...conclude(inquiry, composition, composition.draft?.words),
    ]
  );
}

function draft(
  inquiry: Inquiry,
  { problems: failedBefore }: Composition,
  { plan, direction }: Step,
): AgentEvent[] {
  const written = argumentsOf(plan, 'write_reply', Draft) ?? { before: plan.text };
  const words = { before: tidied(written.before), after: tidied(written.after) };
  const drafted = (personal: Framing): AgentEvent => ({
    type: 'ReplyDrafted',
    data: {
      caseId: inquiry.caseId,
      turn: inquiry.turn.number,
      directionVersion: direction?.version ?? 0,
      personal,
    },
  });
  const rejection = rejectionOf(inquiry, words);
  if (!rejection) return [drafted(words)];
  // The second failure leaves the templates to speak alone.
  return failedBefore ? [rejection, drafted({})] : [rejection];
}

function finalize(inquiry: Inquiry, composition: Composition, { plan }: Step): AgentEvent[] {
  const { after, reviewOthers, tradeoff } = argumentsOf(plan, 'finalize_reply', Finalizing) ?? {};
  const kept = composition.draft?.words;
  const closing = tidied(after);
  const rejection = rejectionOf(inquiry, { after: closing });
  if (rejection && !composition.problems) return [rejection];
  return [
    ...(rejection ? [rejection] : []),
    ...(reviewOthers ? reviewRequest(inquiry, tradeoff) : []),
    ...conclude(
      inquiry,
      composition,
      rejection || closing === undefined ? kept : { ...kept, after: closing },
    ),
  ];
}

function rejectionOf(
  { caseId, turn, evidence }: Inquiry,
  { before, after }: Framing,
): AgentEvent | undefined {
  const problems = [
    ...new Set([before, after].flatMap((words) => (words === undefined ? [] : problemsIn(words, evidence)))),
  ];
  return problems.length > 0
    ? { type: 'WordsRejected', data: { caseId, turn: turn.number, problems } }
    : undefined;
}

/** The turn's records and rulings have not changed since the plan, so its last call has the same effect now. */
function conclude(inquiry: Inquiry, { conclusion }: Composition, words: Framing = {}): AgentEvent[] {
  return useTool(inquiry, conclusion, 'model', words).events ?? [];
}

function argumentsOf<T extends object>(
  { calls }: Plan,
  tool: keyof typeof COMPOSING_TOOLS,
  shape: Shape<T>,
): T | undefined {
  const call = calls.find((each: ToolCall) => each.tool === tool);
  try {
    return call && parse(shape, JSON.parse(call.arguments));
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof InvalidInput) return undefined;
    throw error;
  }
}

function tidied(words = ''): string | undefined {
  const text = words.replace(/\s+/g, ' ').trim();
  return text === '' ? undefined : text;
}
