import type { revisedPlanner } from '@redress/agent';
import { MINUTE } from '@redress/contracts';
import { isRecord, type Model } from '@redress/diagnosis';
import { ConfigError, type Settings } from '@redress/platform';
import { isJSON } from 'class-validator';
import OpenAI from 'openai';

export type ModelSettings = Omit<Parameters<typeof revisedPlanner>[0], 'instructions' | 'composes'>;

/** The agent's own variables, with more time: no customer is waiting. */
export function modelSettings(settings: Settings, named?: string): ModelSettings | undefined {
  const model = named ?? settings.optional('REDRESS_MODEL');
  if (model === undefined) return undefined;
  const text = settings.optional('REDRESS_MODEL_OPTIONS') ?? '{}';
  const options: unknown = isJSON(text) && JSON.parse(text);
  if (!isRecord(options)) throw new ConfigError('REDRESS_MODEL_OPTIONS must be a JSON object.');
  return {
    model,
    options,
    apiKey: settings.required(
      'OPENAI_API_KEY',
      'a model is set (for a server that needs no key, any text will do)',
    ),
    baseURL: settings.url('OPENAI_BASE_URL')?.href,
    strictTools: settings.oneOf('REDRESS_MODEL_STRICT_TOOLS', ['true', 'false']) === 'true',
    timeoutMs: settings.integer('REDRESS_MODEL_TIMEOUT_MS', 100, 5 * MINUTE) ?? 2 * MINUTE,
    budget: {
      steps: settings.integer('REDRESS_TURN_STEPS', 1, 50) ?? 8,
      tokens: settings.integer('REDRESS_TURN_TOKENS', 1, 10_000_000) ?? 60_000,
      ms: 8 * MINUTE,
    },
  };
}

export function chatModel({ model, options, apiKey, baseURL, timeoutMs }: ModelSettings): Model {
  const openai = new OpenAI({ apiKey, baseURL, maxRetries: 0, logLevel: 'off' });
  return async (instructions, material) => {
    const messages = [
      { role: 'system' as const, content: instructions },
      { role: 'user' as const, content: material },
    ];
    // The client's own timeout stops counting once the headers arrive.
    const signal = AbortSignal.timeout(timeoutMs);
    const completion: Partial<OpenAI.ChatCompletion> = await openai.chat.completions
      .create({ ...options, model, messages }, { signal })
      .catch((error: unknown) => {
        throw signal.aborted ? new Error(`the model did not answer within ${timeoutMs} ms`) : error;
      });
    // Some routers send an error with status 200.
    const content = completion.choices?.[0]?.message.content;
    if (typeof content !== 'string') throw new Error("the provider's reply holds no answer");
    return content;
  };
}
