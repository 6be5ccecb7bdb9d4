import { ModelFailure, OpenAiChat, askModel, modelSettingsIn, type ModelSettings } from '@redress/agent';
import { MINUTE } from '@redress/contracts';
import type { Model } from '@redress/diagnosis';
import type { Settings } from '@redress/platform';

export type { ModelSettings };

/** The agent's own variables, with more time by default: no customer is waiting. */
export function modelSettings(settings: Settings, named?: string): ModelSettings | undefined {
  const model = named ?? settings.optional('REDRESS_MODEL');
  if (model === undefined) return undefined;
  return modelSettingsIn(settings, model, { timeoutMs: 2 * MINUTE, turnMs: 8 * MINUTE });
}

export function chatModel(settings: ModelSettings): Model {
  const { model, options, timeoutMs, budget } = settings;
  const chat = new OpenAiChat(settings);
  return async (instructions, material) => {
    const messages = [
      { role: 'system' as const, content: instructions },
      { role: 'user' as const, content: material },
    ];
    const answer = await askModel(chat, { ...options, model, messages }, { timeoutMs, budgetMs: budget.ms });
    if (answer instanceof ModelFailure) throw new Error(`the model failed (${answer.describe()})`);
    if (answer.isCutShort) throw new Error("the model's answer was cut short");
    if (answer.text === undefined) throw new Error("the provider's reply holds no answer");
    return answer.text;
  };
}
