import { sum } from '@redress/contracts';
import { referralAtOnce } from '../playbook/referrals';
import { settingOf } from '../playbook/draft';
import { understand } from '../playbook/understanding';
import type { AgentSession } from './session';

/** What a model may spend on one turn. */
export interface Budget {
  steps: number;
  tokens: number;
  ms: number;
}

/** A structured complaint needs no reading, nor does a choice that settles the topic. An alarm must not depend on a model. */
export function isForModel(session: AgentSession): boolean {
  const { topicMessages, turn } = session;
  const { complaint, picked } = topicMessages.at(-1) ?? {};
  if (turn.playbookTookOver || turn.withManager || turn.leftOpenUntil !== undefined || complaint?.reason)
    return false;
  // A turn that the model has begun was read before its first step.
  if (turn.steps.some(({ planner }) => planner === 'model')) return true;
  const setting = settingOf(session);
  if (referralAtOnce(session, setting.messages)) return false;
  if (!picked) return true;
  const understood = understand(setting);
  return picked.topic !== 'thanks' && 'ask' in understood && understood.ask !== 'which_variant';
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
