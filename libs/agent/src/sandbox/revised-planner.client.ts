import type { Direction } from '@redress/contracts';
import type { Inquiry } from '../inquiries/inquiry';
import type { Plan } from '../inquiries/steps';
import { ModelFailure, OpenAiChat } from '../model/chat.client';
import { ModelClient, type ModelConfig } from '../model/model.client';

export interface RevisedPlanner {
  promptId: string;
  plan(inquiry: Inquiry, direction: Direction): Promise<Plan | string>;
}

/** The agent's own model planner, under other instructions. */
export function revisedPlanner(config: ModelConfig & { instructions: string }): RevisedPlanner {
  const client = new ModelClient(config, new OpenAiChat(config));
  return {
    promptId: client.prompt.id,
    async plan(inquiry, direction) {
      const plan = await client.plan(inquiry, direction);
      return plan instanceof ModelFailure ? plan.cause : plan;
    },
  };
}
