import { InvalidInput, parse } from '@redress/contracts';
import OpenAI from 'openai';
import type { Inquiry } from '../inquiries/inquiry';
import type { Plan } from '../inquiries/steps';
import { Completion } from './completion';
import { PROMPT_ID, TOOL_DEFINITIONS, messagesFor } from './prompt';

export interface ModelConfig {
  model: string;
  apiKey: string;
  baseURL?: string;
  timeoutMs: number;
}

/** Holds a code and no message, since a provider's error can quote the prompt. */
export class ModelFailure {
  constructor(readonly cause: string) {}
}

/** The planner that asks a model, through any server that speaks OpenAI's chat completions. */
export class ModelClient {
  private readonly openai: OpenAI;

  constructor(private readonly config: ModelConfig) {
    this.openai = new OpenAI({
      apiKey: config.apiKey,
      baseURL: config.baseURL,
      maxRetries: 0,
      logLevel: 'off',
    });
  }

  async plan(inquiry: Inquiry): Promise<Plan | ModelFailure> {
    const { model, timeoutMs } = this.config;
    const startedAt = performance.now();
    // The client's own timeout stops counting once the headers arrive.
    const signal = AbortSignal.timeout(timeoutMs);
    try {
      const request = { model, messages: messagesFor(inquiry), tools: TOOL_DEFINITIONS };
      const { choices, usage } = parse(
        Completion,
        await this.openai.chat.completions.create(request, { signal }),
      );
      const [choice] = choices;
      const cutShort = choice?.finish_reason === 'length' || choice?.finish_reason === 'content_filter';
      return {
        planner: 'model',
        text: choice?.message.content,
        calls: (cutShort ? [] : (choice?.message.tool_calls ?? [])).map(({ id, function: call }, i) => ({
          id: id ?? `call_${inquiry.turn.steps.length}_${i}`,
          tool: call.name,
          arguments: call.arguments,
        })),
        usage: {
          model,
          promptId: PROMPT_ID,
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
