import { InvalidInput, type Framing, type ToolCall } from '@redress/contracts';
import type { AgentSession } from '../sessions/session';
import { ACTING_TOOLS } from './acting';
import { CLAIMING_TOOLS } from './claiming';
import { SIDE_TOOLS } from './side-tools';
import { HANDOFF_TOOLS } from './handoffs';
import { READING_TOOLS } from './reading';
import { failure, type Planner, type Tool, type ToolOutcome } from './tool';

export type ToolName =
  | keyof typeof READING_TOOLS
  | keyof typeof CLAIMING_TOOLS
  | keyof typeof SIDE_TOOLS
  | keyof typeof ACTING_TOOLS
  | keyof typeof HANDOFF_TOOLS;

export const TOOLS: ReadonlyMap<string, Tool> = new Map(
  Object.entries({ ...READING_TOOLS, ...CLAIMING_TOOLS, ...SIDE_TOOLS, ...ACTING_TOOLS, ...HANDOFF_TOOLS }),
);

/** A mistaken call is answered with an error that the planner can act on. */
export function useTool(
  session: AgentSession,
  call: ToolCall,
  planner: Planner,
  words?: Framing,
): ToolOutcome {
  const tool = TOOLS.get(call.tool);
  if (!tool) return failure(`There is no such tool. Use one of ${[...TOOLS.keys()].join(', ')}.`);
  try {
    return tool.run(session, JSON.parse(call.arguments || '{}'), { planner, words });
  } catch (error) {
    if (error instanceof SyntaxError) return failure('The arguments are not valid JSON.');
    if (error instanceof InvalidInput) return failure(error.message);
    throw error;
  }
}

const USING_VARIANTS: readonly string[] = ['list_variants', 'ask_customer'] satisfies ToolName[];

/** The orders whose variants must be read before these calls are run. Tools are pure, so trying them has no effect. */
export function variantsLackedBy(session: AgentSession, calls: readonly ToolCall[]): string[] {
  const tried = calls.filter(({ tool }) => USING_VARIANTS.includes(tool));
  return [...new Set(tried.flatMap((call) => useTool(session, call, 'outside').lacksVariantsOf ?? []))];
}
