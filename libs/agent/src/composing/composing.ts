// Plan, draft, finalize. The plan's conclusion is held back while words are written around it, and is never changed.
import {
  InvalidInput,
  parse,
  type Decision,
  type DirectionUsed,
  type Framing,
  type DtoClass,
  type ToolCall,
} from '@redress/contracts';
import type { AgentEvent } from '../events';
import { thisTurn, type Composition, type AgentSession } from '../sessions/session';
import { ifOvertaken, stepTaken, type PlannedCalls, type Step } from '../sessions/steps';
import { reviewRequest } from '../tools/side-tools';
import { useTool } from '../tools/toolbox';
import { Draft, Finalizing, type COMPOSING_TOOLS } from './composing-tools';
import { problemsIn } from './word-check';

/** A draft that was written under the direction still in force needs no further call. */
export const isSettled = ({ turn }: AgentSession, directionVersion: number): boolean =>
  turn.composition?.draft?.directionVersion === directionVersion;

export function takeComposingStep(session: AgentSession, step: Step): Decision<AgentEvent> {
  const { composition } = step.plannedOn.turn;
  if (!composition) return [];
  const stage = composition.draft ? 'finalize' : 'draft';
  const take = composition.draft ? finalize : draft;
  const uses = step.plan.calls.map((call) => ({ ...call, result: '{}' }));
  return (
    ifOvertaken(session, step, stage) ?? [stepTaken(step, stage, uses), ...take(session, composition, step)]
  );
}

/** Finalizes with whatever draft there is, which may be none if the model failed. */
export function finalizeAsDrafted(
  session: AgentSession,
  plannedOn: AgentSession,
  direction: DirectionUsed,
): Decision<AgentEvent> {
  const { composition } = plannedOn.turn;
  if (!composition) return [];
  const step: Step = { plan: { planner: 'playbook', calls: [] }, plannedOn, direction };
  return (
    ifOvertaken(session, step, 'finalize') ?? [
      stepTaken(step, 'finalize', []),
      ...conclude(session, composition, composition.draft?.words),
    ]
  );
}

function draft(
  session: AgentSession,
  { problems: failedBefore }: Composition,
  { plan, direction }: Step,
): AgentEvent[] {
  const written = argumentsOf(plan, 'write_reply', Draft) ?? { before: plan.text };
  const words = { before: tidied(written.before), after: tidied(written.after) };
  const drafted = (personal: Framing): AgentEvent => ({
    type: 'ReplyDrafted',
    data: { ...thisTurn(session), directionVersion: direction?.version ?? 0, personal },
  });
  const rejection = rejectionOf(session, words);
  if (!rejection) return [drafted(words)];
  // The second failure leaves the templates to speak alone.
  return failedBefore ? [rejection, drafted({})] : [rejection];
}

function finalize(session: AgentSession, composition: Composition, { plan }: Step): AgentEvent[] {
  const { after, reviewOthers, tradeoff } = argumentsOf(plan, 'finalize_reply', Finalizing) ?? {};
  const kept = composition.draft?.words;
  const closing = tidied(after);
  const rejection = rejectionOf(session, { after: closing });
  if (rejection && !composition.problems) return [rejection];
  return [
    ...(rejection ? [rejection] : []),
    ...(reviewOthers ? reviewRequest(session, tradeoff) : []),
    ...conclude(
      session,
      composition,
      rejection || closing === undefined ? kept : { ...kept, after: closing },
    ),
  ];
}

function rejectionOf(session: AgentSession, { before, after }: Framing): AgentEvent | undefined {
  const problems = [
    ...new Set(
      [before, after].flatMap((words) => (words === undefined ? [] : problemsIn(words, session.evidence))),
    ),
  ];
  return problems.length > 0
    ? { type: 'WordsRejected', data: { ...thisTurn(session), problems } }
    : undefined;
}

/** The turn's records and rulings have not changed since the plan, so its last call has the same effect now. */
function conclude(session: AgentSession, { conclusion }: Composition, words: Framing = {}): AgentEvent[] {
  return useTool(session, conclusion, 'model', words).events ?? [];
}

function argumentsOf<T extends object>(
  { calls }: PlannedCalls,
  tool: keyof typeof COMPOSING_TOOLS,
  dto: DtoClass<T>,
): T | undefined {
  const call = calls.find((each: ToolCall) => each.tool === tool);
  try {
    return call && parse(dto, JSON.parse(call.arguments));
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof InvalidInput) return undefined;
    throw error;
  }
}

function tidied(words = ''): string | undefined {
  const text = words.replace(/\s+/g, ' ').trim();
  return text === '' ? undefined : text;
}
