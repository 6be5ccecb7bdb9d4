import OpenAI from 'openai';
import type { ChatCompletionCreateParamsNonStreaming } from 'openai/resources/chat/completions';

export type ChatRequest = ChatCompletionCreateParamsNonStreaming;

/** Holds a code and no message, since a provider's error can quote the prompt. */
export class ModelFailure {
  constructor(readonly cause: string) {}
}

/** One call of a model. The benchmark and the simulation put a script in its place. */
export abstract class Chat {
  /** Answers a `ModelFailure`, or whatever the server sent. */
  abstract complete(request: ChatRequest, timeoutMs: number): Promise<unknown>;
}

/** Any server that speaks OpenAI's chat completions. */
export class OpenAiChat implements Chat {
  private readonly openai: OpenAI;

  constructor({ apiKey, baseURL }: { apiKey: string; baseURL?: string }) {
    this.openai = new OpenAI({ apiKey, baseURL, maxRetries: 0, logLevel: 'off' });
  }

  async complete(request: ChatRequest, timeoutMs: number): Promise<unknown> {
    // The client's own timeout stops counting once the headers arrive.
    const signal = AbortSignal.timeout(timeoutMs);
    try {
      return await this.openai.chat.completions.create(request, { signal });
    } catch (error) {
      return new ModelFailure(signal.aborted ? 'model_timed_out' : causeOf(error));
    }
  }
}

function causeOf(error: unknown): string {
  if (error instanceof SyntaxError) return 'model_answer_malformed';
  const status: unknown = error instanceof OpenAI.APIError ? error.status : undefined;
  return typeof status === 'number' ? `model_http_${status}` : 'model_unreachable';
}
