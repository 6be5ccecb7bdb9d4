import type { Direction } from '@redress/contracts';
import type { AgentSession } from '../sessions/session';
import type { PlannedCalls } from '../sessions/steps';
import { OpenAiChat } from '../model/chat.client';
import { ModelFailure } from '../model/failure';
import { ModelClient, type ModelConfig } from '../model/model.client';

interface RevisedPlanner {
  promptId: string;
  plan(session: AgentSession, direction: Direction): Promise<PlannedCalls | string>;
}

/** The agent's own model planner, under other instructions. */
export function revisedPlanner(config: ModelConfig & { instructions: string }): RevisedPlanner {
  const client = new ModelClient(config, new OpenAiChat(config));
  return {
    promptId: client.prompt.id,
    async plan(session, direction) {
      const plan = await client.plan(session, direction);
      return plan instanceof ModelFailure ? plan.cause : plan;
    },
  };
}
