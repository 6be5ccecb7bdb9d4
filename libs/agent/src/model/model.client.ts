import { InvalidInput, bytesOf, parse, type Direction } from '@redress/contracts';
import type { ChatCompletionFunctionTool } from 'openai/resources/chat/completions';
import { budgetLeft, whatRanOut, type Budget } from '../inquiries/budget';
import type { Inquiry } from '../inquiries/inquiry';
import type { Plan } from '../inquiries/steps';
import { ModelFailure, type Chat } from './chat.client';
import { Completion } from './completion';
import { messagesFor } from './messages';
import { promptFor, type Prompt } from './prompt';
import { strictly } from './strict-schema';

/** Over 100,000 tokens. Sending more would only cost money, or time out and count against the model. */
const MAX_MESSAGES_BYTES = 500_000;

export interface ModelConfig {
  model: string;
  apiKey: string;
  baseURL?: string;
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

  async plan(inquiry: Inquiry, direction: Direction): Promise<Plan | ModelFailure> {
    const { model, options, timeoutMs, budget } = this.config;
    const left = budgetLeft(inquiry, budget);
    const exhausted = whatRanOut(left);
    if (exhausted) return new ModelFailure(exhausted);
    const startedAt = performance.now();
    const messages = messagesFor(inquiry, this.prompt, direction);
    if (bytesOf(messages) > MAX_MESSAGES_BYTES) return new ModelFailure('too_much_to_read');
    const request = { ...options, model, messages, tools: this.tools };
    const answer = await this.chat.complete(request, Math.min(timeoutMs, left.ms));
    if (answer instanceof ModelFailure) return answer;
    try {
      const { choices, usage } = parse(Completion, answer);
      const [choice] = choices;
      const cutShort = choice?.finish_reason === 'length' || choice?.finish_reason === 'content_filter';
      return {
        planner: 'model',
        text: cutShort ? undefined : choice?.message.content,
        calls: (cutShort ? [] : (choice?.message.tool_calls ?? [])).map(({ id, function: call }, i) => ({
          id: id ?? `call_${inquiry.turn.steps.length}_${i}`,
          tool: call.name,
          arguments: call.arguments,
        })),
        usage: {
          model,
          promptId: this.prompt.id,
          inputTokens: usage.prompt_tokens,
          outputTokens: usage.completion_tokens,
          latencyMs: Math.round(performance.now() - startedAt),
        },
      };
    } catch (error) {
      if (error instanceof InvalidInput) return new ModelFailure('model_answer_malformed');
      throw error;
    }
  }
}
