import { InvalidInput, TOO_DEEP, nestsTooDeeply } from '@redress/contracts';
import OpenAI, { type APIError } from 'openai';
import type { ChatCompletionCreateParamsNonStreaming } from 'openai/resources/chat/completions';
import { ModelFailure, failureIn, holdsError } from './failure';
import { asCompletion, asResponsesRequest } from './responses';
import { retryAfterMsIn } from './retries';

export type ChatRequest = ChatCompletionCreateParamsNonStreaming;

/** A shorter key is a placeholder such as "not-needed", which an answer may hold as a word. */
const SHORTEST_SECRET = 20;
const TOO_DEEP_ANSWER = JSON.stringify({ error: `The answer ${TOO_DEEP}` });

export const MODEL_APIS = ['chat', 'responses'] as const;
type ModelApi = (typeof MODEL_APIS)[number];

export interface ModelServer {
  apiKey: string;
  baseURL?: string;
  /** The default is chat completions, until the provider says that the model needs the Responses API. */
  api?: ModelApi;
}

/** One call of a model. The benchmark and the simulation put a script in its place. */
export abstract class Chat {
  /** Answers a `ModelFailure`, or whatever the server sent, in the form of a chat completion. */
  abstract complete(request: ChatRequest, timeoutMs: number): Promise<unknown>;
}

/** The library keeps only a body's `error` field, and not every provider has one. */
class KeepingErrorBodies extends OpenAI {
  protected override makeStatusError(
    status: number,
    body: object | undefined,
    text: string | undefined,
    headers: Headers,
  ): APIError {
    return new OpenAI.APIError(status, { body: body ?? text }, undefined, headers);
  }
}

/** Any server that speaks OpenAI's chat completions or its Responses API. */
export class OpenAiChat implements Chat {
  api: ModelApi;
  private needsReasoning = false;
  private readonly openai: OpenAI;

  constructor(private readonly server: ModelServer) {
    const { apiKey, baseURL, api = 'chat' } = server;
    // The library's retries obey any Retry-After, however far past the turn's budget.
    this.openai = new KeepingErrorBodies({
      apiKey,
      baseURL,
      fetch: screening(apiKey),
      maxRetries: 0,
      logLevel: 'off',
    });
    this.api = api;
  }

  async complete(request: ChatRequest, timeoutMs: number): Promise<unknown> {
    // The client's own timeout stops counting once the headers arrive.
    const signal = AbortSignal.timeout(Math.ceil(timeoutMs));
    if (this.api === 'responses') return this.respond(request, signal);
    const answer = await this.chat(request, signal);
    if (this.server.api !== undefined || !isRefusedFor('v1/responses', answer)) return answer;
    const retried = await this.respond(request, signal);
    // A proxy may pass the provider's advice on and have no such route.
    if (retried instanceof ModelFailure) return retried.cause === 'model_http_404' ? answer : retried;
    this.api = 'responses';
    return retried;
  }

  private async chat(request: ChatRequest, signal: AbortSignal): Promise<unknown> {
    const { needsReasoning } = this;
    const answer = await this.post(
      '/chat/completions',
      needsReasoning ? withReasoning(request) : request,
      signal,
    );
    if (needsReasoning || !isRefusedFor('reasoning_content', answer)) return answer;
    const retried = await this.post('/chat/completions', withReasoning(request), signal);
    if (!(retried instanceof ModelFailure)) this.needsReasoning = true;
    return retried;
  }

  private respond(request: ChatRequest, signal: AbortSignal): Promise<unknown> {
    return this.post('/responses', asResponsesRequest(request), signal, asCompletion);
  }

  private async post(
    path: string,
    request: object,
    signal: AbortSignal,
    read = (body: unknown): unknown => body,
  ): Promise<unknown> {
    try {
      const body = await this.openai.post(path, { body: request, signal });
      return holdsError(body) ? failureIn(body) : read(body);
    } catch (error) {
      return signal.aborted ? new ModelFailure('model_timed_out') : failureOf(error);
    }
  }
}

/** Takes out of an answer the key, which some servers quote, and nesting that would overflow the stack. */
const screening =
  (apiKey: string): typeof fetch =>
  async (url, init) => {
    const response = await fetch(url, init);
    const text = await response.text();
    const screened = apiKey.length < SHORTEST_SECRET ? text : text.replaceAll(apiKey, '[key]');
    return new Response(nestsTooDeeply(text) ? TOO_DEEP_ANSWER : screened || null, response);
  };

/** DeepSeek can want the field on every assistant message, also on those that Redress wrote. Others refuse it. */
const withReasoning = (request: ChatRequest): ChatRequest => ({
  ...request,
  messages: request.messages.map((message) =>
    message.role === 'assistant' ? { reasoning_content: '', ...message } : message,
  ),
});

const isRefusedFor = (cause: string, answer: unknown): boolean =>
  answer instanceof ModelFailure &&
  /^model_http_40[04]$/.test(answer.cause) &&
  (answer.details.message?.includes(cause) ?? false);

function failureOf(error: unknown): ModelFailure {
  if (error instanceof SyntaxError || error instanceof InvalidInput)
    return new ModelFailure('model_answer_malformed', { message: error.message });
  if (!isAnswer(error)) return new ModelFailure('model_unreachable', { message: rootOf(error) });
  return failureIn(error.error.body, error.status, retryAfterMsIn(error.headers, Date.now()));
}

const isAnswer = (error: unknown): error is APIError<number, Headers, { body: unknown }> =>
  error instanceof OpenAI.APIError && error.status !== undefined;

/** "Connection error" wraps "fetch failed", which wraps what happened. */
function rootOf(error: unknown): string | undefined {
  return error instanceof Error ? (rootOf(error.cause) ?? (error.message || undefined)) : undefined;
}
