import { Injectable } from '@nestjs/common';
import { MINUTE, SECOND } from '@redress/contracts';
import { ConfigError, Settings } from '@redress/platform';
import { isJSON, isObject } from 'class-validator';
import { MODEL_APIS } from './chat.client';
import type { ModelConfig } from './model.client';

export type ModelSettings = Omit<ModelConfig, 'composes'>;

const RESERVED = ['model', 'messages', 'tools', 'stream', 'n'];

@Injectable()
export class PlannerConfig {
  /** With no model, the playbook plans. */
  readonly model?: ModelConfig;

  constructor(settings: Settings) {
    this.model = modelConfigIn(settings);
  }
}

/** The model's settings, or undefined where no model is set. */
export function modelConfigIn(settings: Settings): ModelConfig | undefined {
  const model = settings.optional('REDRESS_MODEL');
  const composes = settings.oneOf('REDRESS_REPLIES', ['templates', 'composed']) === 'composed';
  if (model === undefined) return undefined;
  return { ...modelSettingsIn(settings, model, { timeoutMs: 20 * SECOND, turnMs: MINUTE }), composes };
}

export function modelSettingsIn(
  settings: Settings,
  model: string,
  defaults: { timeoutMs: number; turnMs: number },
): ModelSettings {
  return {
    model,
    apiKey: settings.required(
      'OPENAI_API_KEY',
      'a model is set (for a server that needs no key, any text will do)',
    ),
    baseURL: settings.endpoint('OPENAI_BASE_URL')?.href,
    api: settings.oneOf('REDRESS_MODEL_API', MODEL_APIS),
    strictTools: settings.oneOf('REDRESS_MODEL_STRICT_TOOLS', ['true', 'false']) === 'true',
    options: optionsIn(settings),
    timeoutMs: settings.integer('REDRESS_MODEL_TIMEOUT_MS', 100, 5 * MINUTE) ?? defaults.timeoutMs,
    budget: {
      steps: settings.integer('REDRESS_TURN_STEPS', 1, 50) ?? 8,
      tokens: settings.integer('REDRESS_TURN_TOKENS', 1, 10_000_000) ?? 60_000,
      // Within the ten minutes after which a case that is still working goes to a person.
      ms: settings.integer('REDRESS_TURN_MS', 100, 8 * MINUTE) ?? defaults.turnMs,
    },
  };
}

/** Providers disagree on the token limit's name, on temperature and on reasoning effort, so none is sent unasked. */
function optionsIn(settings: Settings): object {
  const text = settings.optional('REDRESS_MODEL_OPTIONS') ?? '{}';
  const options: unknown = isJSON(text) && JSON.parse(text);
  if (isObject(options) && !RESERVED.some((name) => name in options)) return options;
  throw new ConfigError(
    `REDRESS_MODEL_OPTIONS must be a JSON object such as {"temperature":0}, without ${RESERVED.join(', ')}.`,
  );
}
