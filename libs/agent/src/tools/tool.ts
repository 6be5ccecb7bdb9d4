import { parse, schemaOf, type Framing, type JsonSchema, type DtoClass } from '@redress/contracts';
import type { AgentEvent, StepTaken } from '../events';
import type { AgentSession } from '../sessions/session';

export type Planner = StepTaken['planner'];

export interface CallContext {
  planner: Planner;
  /** Composed words that have passed the check. No argument of a tool can supply them. */
  words?: Framing;
}

export interface ToolOutcome {
  /** The result is absent where the answer comes later, from Policy. */
  result?: object;
  events?: AgentEvent[];
  /** The call can be answered only once this order's variants have been read. */
  lacksVariantsOf?: string;
}

export interface Tool {
  description: string;
  parameters: JsonSchema;
  /** Throws `InvalidInput`. */
  run(session: AgentSession, input: unknown, context: CallContext): ToolOutcome;
}

export class NoArguments {}

export function tool<Arguments extends object>(
  description: string,
  dto: DtoClass<Arguments>,
  run: (session: AgentSession, args: Arguments, context: CallContext) => ToolOutcome,
): Tool {
  return {
    description,
    parameters: schemaOf(dto),
    run: (session, input, context) => run(session, parse(dto, input), context),
  };
}

export const failure = (error: string): ToolOutcome => ({ result: { error } });

export const lackingVariants = (orderId: string): ToolOutcome => ({
  ...failure("The order's variants have not been read."),
  lacksVariantsOf: orderId,
});

export const done = (...events: AgentEvent[]): ToolOutcome => ({ result: { done: true }, events });
