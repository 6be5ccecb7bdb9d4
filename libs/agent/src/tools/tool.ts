import {
  parse,
  schemaOf,
  type AgentEvent,
  type Framing,
  type JsonSchema,
  type OfTurn,
  type Shape,
  type StepTaken,
} from '@redress/contracts';
import type { Inquiry } from '../inquiries/inquiry';

export type Planner = StepTaken['planner'];

export interface CallContext {
  planner: Planner;
  /** Composed words that have passed the check. No argument of a tool can supply them. */
  words?: Framing;
}

export interface ToolOutcome {
  /** Absent where the answer comes later, from Policy. */
  result?: object;
  events?: AgentEvent[];
}

export interface Tool {
  description: string;
  parameters: JsonSchema;
  /** Throws `InvalidInput`. */
  run(inquiry: Inquiry, input: unknown, context: CallContext): ToolOutcome;
}

export class NoArguments {}

export function tool<Arguments extends object>(
  description: string,
  shape: Shape<Arguments>,
  run: (inquiry: Inquiry, args: Arguments, context: CallContext) => ToolOutcome,
): Tool {
  return {
    description,
    parameters: schemaOf(shape),
    run: (inquiry, input, context) => run(inquiry, parse(shape, input), context),
  };
}

export const failure = (error: string): ToolOutcome => ({ result: { error } });

export const done = (...events: AgentEvent[]): ToolOutcome => ({ result: { done: true }, events });

export const thisTurn = ({ caseId, turn }: Inquiry): OfTurn => ({ caseId, turn: turn.number });

/** For what would reach the customer: in shadow mode it is only a draft. */
export const outgoing = (inquiry: Inquiry): OfTurn & { draft?: true } => ({
  ...thisTurn(inquiry),
  ...(inquiry.evidence.policy?.rulebook.mode === 'shadow' && { draft: true }),
});
