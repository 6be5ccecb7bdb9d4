import { modelSettingsIn, type ModelSettings } from '@redress/agent';
import { MINUTE } from '@redress/contracts';
import type { Model } from '@redress/diagnosis';
import type { Settings } from '@redress/platform';
import OpenAI from 'openai';

export type { ModelSettings };

/** The agent's own variables, with more time by default: no customer is waiting. */
export function modelSettings(settings: Settings, named?: string): ModelSettings | undefined {
  const model = named ?? settings.optional('REDRESS_MODEL');
  if (model === undefined) return undefined;
  return modelSettingsIn(settings, model, { timeoutMs: 2 * MINUTE, turnMs: 8 * MINUTE });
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
