import { bytesOf, type Direction } from '@redress/contracts';
import type { ChatCompletionFunctionTool } from 'openai/resources/chat/completions';
import { budgetLeft, whatRanOut, type Budget } from '../sessions/budget';
import type { AgentSession } from '../sessions/session';
import type { PlannedCalls } from '../sessions/steps';
import { askModel } from './asking.client';
import type { Chat, ModelServer } from './chat.client';
import { ModelFailure } from './failure';
import { messagesFor } from './messages';
import { promptFor, type Prompt } from './prompt';
import { strictly } from './strict-schema';

/** Over 100,000 tokens. Sending more would only cost money, or time out and count against the model. */
const MAX_MESSAGES_BYTES = 500_000;

export interface ModelConfig extends ModelServer {
  model: string;
  composes: boolean;
  strictTools: boolean;
  /** Added to every request. */
  options: object;
  timeoutMs: number;
  budget: Budget;
}

/** The planner that asks a model. */
export class ModelClient {
  readonly prompt: Prompt;
  private readonly tools: ChatCompletionFunctionTool[];

  constructor(
    private readonly config: ModelConfig,
    private readonly chat: Chat,
  ) {
    this.prompt = promptFor(config);
    this.tools = this.prompt.tools.map((tool) => ({
      type: 'function',
      function: config.strictTools ? { ...tool, parameters: strictly(tool.parameters), strict: true } : tool,
    }));
  }

  async plan(session: AgentSession, direction: Direction): Promise<PlannedCalls | ModelFailure> {
    const left = budgetLeft(session, this.config.budget);
    const exhausted = whatRanOut(left);
    if (exhausted) return new ModelFailure(exhausted);
    const { model, options, timeoutMs } = this.config;
    const startedAt = performance.now();
    const messages = messagesFor(session, this.prompt, direction);
    if (bytesOf(messages) > MAX_MESSAGES_BYTES) return new ModelFailure('too_much_to_read');
    const request = { ...options, model, messages, tools: this.tools };
    const answer = await askModel(this.chat, request, { timeoutMs, budgetMs: left.ms });
    if (answer instanceof ModelFailure) return answer;
    const { inputTokens, outputTokens, ...said } = answer;
    const latencyMs = Math.round(performance.now() - startedAt);
    return {
      planner: 'model',
      ...said,
      usage: { model, promptId: this.prompt.id, inputTokens, outputTokens, latencyMs },
    };
  }
}
