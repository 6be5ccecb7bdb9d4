import { sum } from '@redress/contracts';
import type { AgentSession } from './session';

/** What a model may spend on one turn. */
export interface Budget {
  steps: number;
  tokens: number;
  ms: number;
}

export function budgetLeft({ turn }: AgentSession, budget: Budget): Budget {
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
