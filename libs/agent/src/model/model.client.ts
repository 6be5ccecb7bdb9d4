import { InvalidInput, parse, type Direction } from '@redress/contracts';
import OpenAI from 'openai';
import type { ChatCompletionFunctionTool } from 'openai/resources/chat/completions';
import { budgetLeft, whatRanOut, type Budget } from '../inquiries/budget';
import type { Inquiry } from '../inquiries/inquiry';
import type { Plan } from '../inquiries/steps';
import { Completion } from './completion';
import { messagesFor } from './messages';
import { promptFor, type Prompt } from './prompt';
import { strictly } from './strict-schema';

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

/** Holds a code and no message, since a provider's error can quote the prompt. */
export class ModelFailure {
  constructor(readonly cause: string) {}
}

/** The planner that asks a model, through any server that speaks OpenAI's chat completions. */
export class ModelClient {
  readonly prompt: Prompt;
  private readonly tools: ChatCompletionFunctionTool[];
  private readonly openai: OpenAI;

  constructor(private readonly config: ModelConfig) {
    this.prompt = promptFor(config);
    this.tools = this.prompt.tools.map((tool) => ({
      type: 'function',
      function: config.strictTools ? { ...tool, parameters: strictly(tool.parameters), strict: true } : tool,
    }));
    this.openai = new OpenAI({
      apiKey: config.apiKey,
      baseURL: config.baseURL,
      maxRetries: 0,
      logLevel: 'off',
    });
  }

  async plan(inquiry: Inquiry, direction: Direction): Promise<Plan | ModelFailure> {
    const { model, options, timeoutMs, budget } = this.config;
    const left = budgetLeft(inquiry, budget);
    const exhausted = whatRanOut(left);
    if (exhausted) return new ModelFailure(exhausted);
    const startedAt = performance.now();
    // The client's own timeout stops counting once the headers arrive.
    const signal = AbortSignal.timeout(Math.min(timeoutMs, left.ms));
    try {
      const request = {
        ...options,
        model,
        messages: messagesFor(inquiry, this.prompt, direction),
        tools: this.tools,
      };
      const { choices, usage } = parse(
        Completion,
        await this.openai.chat.completions.create(request, { signal }),
      );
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
      return new ModelFailure(signal.aborted ? 'model_timed_out' : causeOf(error));
    }
  }
}

function causeOf(error: unknown): string {
  if (error instanceof InvalidInput || error instanceof SyntaxError) return 'model_answer_malformed';
  const status: unknown = error instanceof OpenAI.APIError ? error.status : undefined;
  return typeof status === 'number' ? `model_http_${status}` : 'model_unreachable';
}
