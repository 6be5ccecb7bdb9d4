import { InvalidInput, type Framing, type ToolCall } from '@redress/contracts';
import type { Inquiry } from '../inquiries/inquiry';
import { ACTING_TOOLS } from './acting';
import { ASIDE_TOOLS } from './asides';
import { HANDOFF_TOOLS } from './handoffs';
import { READING_TOOLS } from './reading';
import { failure, type Planner, type Tool, type ToolOutcome } from './tool';

export type ToolName =
  | keyof typeof READING_TOOLS
  | keyof typeof ASIDE_TOOLS
  | keyof typeof ACTING_TOOLS
  | keyof typeof HANDOFF_TOOLS;

export const TOOLS: ReadonlyMap<string, Tool> = new Map(
  Object.entries({ ...READING_TOOLS, ...ASIDE_TOOLS, ...ACTING_TOOLS, ...HANDOFF_TOOLS }),
);

/** A mistaken call is answered with an error that the planner can act on. */
export function useTool(inquiry: Inquiry, call: ToolCall, planner: Planner, words?: Framing): ToolOutcome {
  const tool = TOOLS.get(call.tool);
  if (!tool) return failure(`There is no such tool. Use one of ${[...TOOLS.keys()].join(', ')}.`);
  try {
    return tool.run(inquiry, JSON.parse(call.arguments || '{}'), { planner, words });
  } catch (error) {
    if (error instanceof SyntaxError) return failure('The arguments are not valid JSON.');
    if (error instanceof InvalidInput) return failure(error.message);
    throw error;
  }
}
