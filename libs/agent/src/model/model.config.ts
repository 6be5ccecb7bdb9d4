import type { Provider } from '@nestjs/common';
import { MINUTE, SECOND } from '@redress/contracts';
import type { Settings } from '@redress/platform';
import { ModelClient } from './model.client';

export function configureModel(settings: Settings): Provider[] {
  const model = settings.optional('REDRESS_MODEL');
  if (model === undefined) return [];
  const client = new ModelClient({
    model,
    apiKey: settings.required(
      'OPENAI_API_KEY',
      'REDRESS_MODEL is set (for a server that needs no key, any text will do)',
    ),
    baseURL: settings.url('OPENAI_BASE_URL')?.href,
    timeoutMs: settings.integer('REDRESS_MODEL_TIMEOUT_MS', 100, 5 * MINUTE) ?? 30 * SECOND,
  });
  return [{ provide: ModelClient, useValue: client }];
}
