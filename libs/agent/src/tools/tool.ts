import {
  parse,
  schemaOf,
  type AgentEvent,
  type JsonSchema,
  type Shape,
  type StepTaken,
} from '@redress/contracts';
import type { Inquiry } from '../inquiries/inquiry';

export type Planner = StepTaken['planner'];

export interface ToolOutcome {
  /** Absent where the answer comes later, from Policy. */
  result?: object;
  events?: AgentEvent[];
}

export interface Tool {
  description: string;
  parameters: JsonSchema;
  /** Throws `InvalidInput`. */
  run(inquiry: Inquiry, input: unknown, planner: Planner): ToolOutcome;
}

export class NoArguments {}

export function tool<Arguments extends object>(
  description: string,
  shape: Shape<Arguments>,
  run: (inquiry: Inquiry, args: Arguments, planner: Planner) => ToolOutcome,
): Tool {
  return {
    description,
    parameters: schemaOf(shape),
    run: (inquiry, input, planner) => run(inquiry, parse(shape, input), planner),
  };
}

export const failure = (error: string): ToolOutcome => ({ result: { error } });
