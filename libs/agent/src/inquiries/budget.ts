import { sum } from '@redress/contracts';
import { asksForPerson } from '../playbook/reasons';
import type { Inquiry } from './inquiry';

/** What a model may spend on one turn. */
export interface Budget {
  steps: number;
  tokens: number;
  ms: number;
}

/** A structured complaint needs no reading, and a wish for a person must not depend on a model. */
export function isForModel({ matter, turn }: Inquiry): boolean {
  const { text = '', complaint } = matter.at(-1) ?? {};
  return (
    !turn.playbookTookOver &&
    !turn.withManager &&
    turn.leftOpenUntil === undefined &&
    complaint?.reason === undefined &&
    // A turn that the model has begun was read before its first step.
    (turn.steps.some(({ planner }) => planner === 'model') || !asksForPerson(text))
  );
}

export function budgetLeft({ turn }: Inquiry, budget: Budget): Budget {
  const calls = turn.steps.flatMap(({ usage }) => usage ?? []);
  return {
    steps: budget.steps - calls.length,
    tokens: budget.tokens - sum(calls.map(({ inputTokens, outputTokens }) => inputTokens + outputTokens)),
    ms: budget.ms - sum(calls.map(({ latencyMs }) => latencyMs)),
  };
}

export function whatRanOut({ steps, tokens, ms }: Budget): string | undefined {
  if (steps <= 0) return 'out_of_steps';
  if (tokens <= 0) return 'out_of_tokens';
  return ms <= 0 ? 'out_of_time' : undefined;
}
